use super::check;

const MANIFEST: (&str, &str) = (
    "go.mod",
    "module example.com/app\n\nrequire github.com/pulumi/pulumi-shelf/sdk« v1.0.0»/v2 v2.0.0»\n",
);
const IMPORTS: &str = "import (
\t\"github.com/pulumi/pulumi-shelf/sdk«»/v2»/go/shelf/store\"
\t\"github.com/pulumi/pulumi/sdk/v3/go/pulumi\"
)";

fn program(code: &str) {
    let body: String = code.lines().map(|line| format!("\t{line}\n")).collect();
    let main = format!("package main\n\n{IMPORTS}\n\nfunc run(ctx *pulumi.Context) {{\n{body}}}\n");
    check(&[MANIFEST, ("main.go", &main)]);
}

#[test]
fn inputs_are_rewritten_and_their_columns_aligned() {
    program(
        r#"args := &store.DiskArgs{
	«Title:   »DiskName: »pulumi.String("é"),
	ZoneIds: «zone» pulumi.StringArray{zone}»,
	«Fast:    pulumi.Bool(true)»Speed:    pulumi.String("high")»,
}
args.«KeyId = pulumi.String("k")»KeyIds = pulumi.StringArray{pulumi.String("k")}»
args.‹KeyId› = maybe
args.«Logs = store.LogArray{&store.LogArgs{}}»Log = &store.LogArgs{}»
args.Mounts = store.MountArray{store.MountArgs{«DirName»Path»: dir}}
store.NewDisk(ctx, "a", args, pulumi.IgnoreChanges([]string{"«title»diskName»"}))
found, _ := store.LookupDisk(ctx, &store.LookupDiskArgs{ZoneIds: «"z"»[]string{"z"}»})
ctx.Export("zone", pulumi.String(found.«ZoneIds»ZoneIds[0]»))"#,
    );
}

#[test]
fn a_variable_hides_its_package_only_after_it_is_declared() {
    program(
        r#"lookup := store.LookupDiskOutput(ctx, store.LookupDiskOutputArgs{})
ctx.Export("a", lookup.«ZoneIds()»ZoneIds().Index(pulumi.Int(0))»)
if store, err := store.NewDisk(ctx, "a", nil); err == nil {
	ctx.Export("b", store.Mounts.Index(pulumi.Int(0)).«DirName»Path»())
	ctx.Export("c", store.«KeyId»KeyIds.ApplyT(func(v []string) *string {
		if len(v) == 0 {
			return nil
		}
		return &v[0]
	}).(pulumi.StringPtrOutput)»)
	ctx.Export("d", store.‹Logs›)
}
other, _ := store.NewOther(ctx, "b", &store.OtherArgs{ZoneIds: zone})
ctx.Export("e", other.ZoneIds)"#,
    );
}

#[test]
fn a_resource_is_followed_through_packages_structs_and_results() {
    check(&[
        MANIFEST,
        (
            "site/site.go",
            &format!(
                "package site\n\n{IMPORTS}

type Site struct {{
\tpulumi.ResourceState
\tDisks []*store.Disk
}}

func (s *Site) First() (int, *store.Disk) {{ return 0, s.Disks[0] }}
"
            ),
        ),
        (
            "site/new.go",
            "package site\n\nfunc New() (*Site, error) { return &Site{}, nil }\n",
        ),
        (
            "main.go",
            "package main

import (
\t\"example.com/app/site\"
\t\"example.com/audit\"
)

func main() {
\tmade, _ := site.New()
\t_, disk := made.First()
\tprint(disk.«Title»DiskName», disk.‹ZoneIds›)
\tfor _, disk := range made.Disks {
\t\taudit.Log(‹disk›)
\t}
}
",
        ),
    ]);
}

#[test]
fn a_renamed_type_gets_its_alias() {
    let alias = r#"pulumi.Aliases([]pulumi.Alias{{Type: pulumi.String("shelf:store/snap:Snap")}})"#;
    program(&format!(
        r#"var a *store.«Snap»Snapshot»
a, _ = store.«NewSnap»NewSnapshot»(ctx, "a", &store.«SnapArgs»SnapshotArgs»{{}}«», {alias}»)
store.«NewSnap»NewSnapshot»(ctx, "b", nil, «opts»append([]pulumi.ResourceOption{{{alias}}}, opts...)»...)
store.«GetSnap»GetSnapshot»(ctx, "c", id, nil)
_ = []store.«VolArgs»VolumeArgs»{{{{}}, {{}}}}"#
    ));
}
