resource "aws_launch_template" "gateway" {
  name          = "${local.prefix}-gateway"
  image_id      = var.gateway_image
  instance_type = "t3.small"
}

resource "aws_autoscaling_group" "gateway" {
  name                = "${local.prefix}-gateway"
  min_size            = 0 # the docks are off in winter
  max_size            = 6
  vpc_zone_identifier = data.aws_subnet_ids.inner.ids

  launch_template {
    id      = aws_launch_template.gateway.id
    version = "$Latest"
  }

  tags = [
    { key = "Name", value = "${local.prefix}-gateway", propagate_at_launch = true },
    { key = "Budget", value = "transport", propagate_at_launch = false },
  ]
}
