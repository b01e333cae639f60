use super::check;

const MANIFEST: (&str, &str) = (
    "requirements.txt",
    "pulumi_shelf«>=1.0.0,<2»>=2.0.0,<3» # ours\n",
);

fn program(code: &str) {
    check(&[
        MANIFEST,
        (
            "__main__.py",
            &format!("import pulumi\nimport pulumi_shelf as shelf\n{code}\n"),
        ),
    ]);
}

#[test]
fn inputs_are_found_in_keywords_objects_and_dictionaries() {
    program("from pulumi_shelf.store import *
Disk('é', zone_ids=«'ü'»['ü']», mounts=[{'«dirName»path»': '/'}, {'«dir_name»path»': '/'}, MountArgs(«dir_name»path»='/')])
Disk('b', args=DiskArgs(zone_ids=«zone»[zone]», «title»disk_name»='a', «fast=True»speed=\"high\"»))
more = dict(zone_ids=«zone»[zone]»)
more['«title»disk_name»'] = 'a'
Disk('c', **more, opts=pulumi.ResourceOptions(ignore_changes=['«title»diskName»']))");
}

#[test]
fn a_name_means_what_it_was_last_given() {
    program(
        "from pulumi_shelf import store
store = store.Disk('a', zone_ids=«'z'»['z']»)
pulumi.export('a', f'in {store.«zone_ids»zone_ids[0]»}')
store = shelf.store.Other('b', zone_ids='z')
pulumi.export('b', store.zone_ids)
def later():
    return store.‹zone_ids›",
    );
}

#[test]
fn a_resource_is_followed_through_modules_classes_and_comprehensions() {
    check(&[
        MANIFEST,
        ("parts/__init__.py", "from .site import Site\n"),
        ("parts/site.py", "import pulumi, pulumi_shelf.store
class Site(pulumi.ComponentResource):
    def __init__(self, name, opts=None, **rest):
        super().__init__('x:y:Site', name, None, opts)
        self._disk = pulumi_shelf.store.Disk(name, opts=pulumi.ResourceOptions(parent=self), **rest)
    @property
    def disk(self):
        return self._disk
def zone(disks: list[pulumi_shelf.store.Disk]):
    return [disk.«zone_ids»zone_ids[0]» for _, disk in enumerate(disks)]
"),
        ("__main__.py", "import pulumi\nimport parts.site\nfrom parts import Site
sites = {name: Site(name, zone_ids=«name»[name]») for name in ['a', 'b']}
for name, site in sites.items():
    pulumi.export(name, site.disk.«zone_ids»zone_ids[0]»)
pulumi.export('c', pulumi.Output.all(d=parts.site.Site('c').disk).apply(lambda all: all['d'].«title»disk_name»))
"),
    ]);
}

#[test]
fn an_optional_value_stays_absent() {
    program("disk = shelf.store.Disk('a', «key_id='k'»key_ids=['k']», «logs=[{'to': 'x'}]»log={'to': 'x'}»)
shelf.store.Disk('b', «key_id=key»key_ids=pulumi.Output.from_input(key).apply(lambda v: None if v is None else [v])»)
pulumi.export('key', disk.«key_id»key_ids.apply(lambda v: v[0] if v else None)»)
pulumi.export('to', disk.«logs[0]»log».to)");
}

#[test]
fn a_renamed_type_gets_its_alias() {
    let options =
        r#"pulumi.ResourceOptions(aliases=[pulumi.Alias(type_="shelf:store/snap:Snap")])"#;
    program(&format!(
        "from pulumi_shelf.store import «Snap»Snapshot as Snap»
Snap('a', size=1«», opts={options}»)
shelf.store.«Snap»Snapshot»('b', opts=«mine»pulumi.ResourceOptions.merge(mine, {options})»)"
    ));
    program("shelf.store.‹Snap›('a', **rest)");
}

#[test]
fn what_cannot_be_followed_is_reported() {
    program(
        "import json
disk = shelf.store.Disk('a', **‹json.load(file)›)
getattr(‹disk›, name)
‹shelf.store.get_disk('by position')›
def open_ended(settings: dict[str, str]):
    shelf.store.Disk('b', **‹settings›)",
    );
}

#[test]
fn a_conditional_inside_another_keeps_its_meaning() {
    program(
        "shelf.store.get_disk(«key_id=a»key_ids=(None if a is None else [a])» if c else None)
shelf.store.Disk('a', «logs=[x if p else y]»log=(x if p else y)» if q else «[]»None»)
shelf.store.Disk('b', «logs=[x if p else y]»log=x if p else y»)",
    );
}

#[test]
fn a_key_that_is_tested_or_updated_stays() {
    program(
        "a = {'‹title›': 'a', 'zone_ids': «'z'»['z']»}
b = {'‹title›': 'b'}
print('title' in a, name not in b)
c = {'‹zone_ids›': 'z'}
c['‹zone_ids›'] += 'y'
disks = [shelf.store.Disk('a', **a), shelf.store.Disk('b', **b), shelf.store.Disk('c', **c)]",
    );
}

#[test]
fn a_value_that_is_not_written_for_its_key_alone_stays() {
    for statement in [
        "copy = args['‹zone_ids›'] = 'z'",
        "args['‹zone_ids›'] = copy = 'z'",
        "args['‹zone_ids›'], other = 'z', 'y'",
        "args['‹title›'] = 'a'\nprint('%(title)s' % args)",
    ] {
        program(&format!(
            "args = {{}}\n{statement}\nshelf.store.Disk('a', **args)"
        ));
    }
}
