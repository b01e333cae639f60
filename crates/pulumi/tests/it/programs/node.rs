use super::check;

pub const MANIFEST: (&str, &str) = (
    "package.json",
    r#"{"dependencies": {"@pulumi/shelf": "^«1.0.0»2.0.0»"}}"#,
);
pub const IMPORTS: &str =
    "import * as pulumi from '@pulumi/pulumi';\nimport * as shelf from '@pulumi/shelf';\n";

fn program(code: &str) {
    check(&[MANIFEST, ("index.ts", &format!("{IMPORTS}{code}\n"))]);
}

#[test]
fn every_way_to_import_leads_to_the_class() {
    check(&[
        MANIFEST,
        ("a.ts", "import { Disk as D } from '@pulumi/shelf/store';\nimport { Disk } from '@pulumi/shelf/store/disk';
import { store } from '@pulumi/shelf';\nimport whole = require('@pulumi/shelf');\nimport { Again } from './b';
new D('é', { zoneIds: «'ü'»['ü']» });\nnew Disk('b', { 'zoneIds': «z»[z]» });\nnew store.Disk('c', { zoneIds: «z»[z]» });
new whole.store['Disk']('d', { zoneIds: «z»[z]» });\nnew Again('e', { zoneIds: «z»[z]» });"),
        ("b.ts", "export { Disk as Again } from '@pulumi/shelf/store';"),
        ("c.js", "const { store: { Disk } } = require('@pulumi/shelf');\nnew Disk('f', { «zoneIds»zoneIds: [zoneIds]» });"),
    ]);
}

#[test]
fn a_name_that_is_hidden_or_of_another_package_stays() {
    program(
        "import * as other from '@pulumi/shelves';
new other.store.Disk('a', { zoneIds: 'z' });
function local(shelf) { return new shelf.store.Disk('b', { zoneIds: 'z' }).zoneIds; }
const disk = new shelf.store.Disk('c', { tags: { zoneIds: 'z' }, zoneIds: «'z'»['z']» });
{ const disk = { zoneIds: 'z' }; console.log(disk.zoneIds, 'disk.zoneIds'); } // disk.zoneIds",
    );
}

#[test]
fn a_resource_is_followed_through_functions_classes_lists_and_files() {
    check(&[
        MANIFEST,
        ("lib/index.ts", &format!("{IMPORTS}export class Base extends pulumi.ComponentResource {{
    zone() {{ return this.disk.«zoneIds»zoneIds[0]»; }}
}}
export class Site extends Base {{
    constructor(name, args) {{
        super('x:y:Site', name);
        this.disk = new shelf.store.Disk(name, args.disk, {{ parent: this }});
        this.registerOutputs({{ disk: this.disk }});
    }}
}}
export const make = async (zone: string) => new shelf.store.Disk(zone, {{ zoneIds: «zone»[zone]» }});")),
        ("index.ts", &format!("{IMPORTS}import {{ Site, make }} from './lib';
const site = new Site('a', {{ disk: {{ zoneIds: «'z'»['z']» }} }});
export const a = site.disk.«zoneIds»zoneIds[0]»;
export const b = make('z').then(disk => disk.«zoneIds»zoneIds[0]»);
const all = [];
for (const name of ['a', 'b']) all.push(new shelf.store.Disk(name, {{ zoneIds: «name»[name]» }}));
export const c = all.filter(it => it.id).map(it => it.«zoneIds»zoneIds[0]»);
export const d = pulumi.all([all[0], new shelf.store.Other('o')]).apply(([x, y]) => [x.«zoneIds»zoneIds[0]», y.zoneIds]);
export function typed(disks: Record<string, shelf.store.Disk>) {{ return Object.values(disks)[0].«title»diskName»; }}
class Own extends shelf.store.Disk {{ constructor() {{ super('own', {{ zoneIds: «'z'»['z']» }}); this.«zoneIds»zoneIds[0]»; }} }}")),
    ]);
}

#[test]
fn an_optional_value_stays_absent() {
    program(
        "const disk = new shelf.store.Disk('a', { «keyId: 'k'»keyIds: ['k']» });
new shelf.store.Disk('b', { «keyId: env.key»keyIds: env.key == null ? undefined : [env.key]» });
new shelf.store.Disk('c', { «keyId: find()»keyIds: (v => v == null ? undefined : [v])(find())» });
new shelf.store.Disk('d', { «keyId: on ? 'k'»keyIds: on ? ['k']» : undefined });
new shelf.store.Disk('e', { «keyId: disk.keyId»keyIds: disk.keyIds» });
shelf.store.Disk.get('f', 'id', { zoneIds: «zone»zone == null ? undefined : [zone]» });
export const key = disk.«keyId»keyIds.apply(v => v?.[0])»;",
    );
}

#[test]
fn a_list_becomes_its_item() {
    program(
        "const disk = new shelf.store.Disk('a', { «logs: [{ to: 'x' }]»log: { to: 'x' }» });
new shelf.store.Disk('b', { «logs: []»log: undefined» });
new shelf.store.Disk('c', { ‹logs›: [one, two] });
new shelf.store.Disk('d', { ‹logs›: [/* keep */ one] });
new shelf.store.Disk('e', { ‹logs›: many });
export const to = disk.«logs[0]»log».to;
export const all = disk.«logs»log.apply(v => v == null ? [] : [v])»;",
    );
}

#[test]
fn nested_properties_functions_and_options_follow() {
    program("const mount = { «dirName»path»: '/' };
const disk = new shelf.store.Disk('a', { mounts: [mount, ...['a'].map(«dirName => ({ dirName })»dirName => ({ path: dirName })»)], «fast: true»speed: \"high\"» },
    { ignoreChanges: ['mounts[0].«dirName»path»', '«logs[0]»log».to', 'other', '‹legacy›'] });
export const path = disk.mounts.apply(all => all.map(it => it.«dirName»path»));
const { «title»diskName: title» } = await shelf.store.getDisk({ «title»diskName»: 'a' });
export const zone = shelf.store.getDiskOutput({}).«zoneIds»zoneIds[0]»;
export const size = shelf.store.«SmallSize»Size.Small»;");
}

#[test]
fn a_renamed_type_gets_its_alias() {
    let alias = r#"aliases: [{ type: "shelf:store/snap:Snap" }]"#;
    program(&format!("import {{ «Vol»Volume as Vol» }} from '@pulumi/shelf/store';
new Vol('v', {{}});
new shelf.store.«Snap»Snapshot»('a'«», {{}}, {{ {alias} }}»);
new shelf.store.«Snap»Snapshot»('b', {{}}, {{«» {alias},» protect: true }});
let c: shelf.store.«Snap»Snapshot» = new shelf.store.«Snap»Snapshot»('c', {{}}, «opts»pulumi.mergeOptions(opts, {{ {alias} }})»);"));
    program("new shelf.store.‹Snap›('a', {});\nnew shelf.store.‹Snap›(...all);");
}

#[test]
fn what_cannot_be_followed_is_reported() {
    program(
        "import { audit, load } from 'elsewhere';
const disk = new shelf.store.Disk('a', { ...‹load()›, ‹legacy›: 1, ‹fast›: quick });
audit(‹[disk]›);
const { ‹zoneIds› } = disk;
‹disk›[name];
const either = on ? disk : new shelf.store.Other('b');
either.‹zoneIds›;
const both = { ‹zoneIds›: 'z' };
new shelf.store.Disk('c', both);
new shelf.store.Other('d', { ...both });
const open = ‹{}›;
audit(open);
new shelf.store.Disk('e', open);
new shelf.store.Disk('f', { ‹title›: 'a', diskName: 'b' });
new ‹shelf.store.Lock›('g', {});
new shelf.store.Lock('h', { mode: 1, keys: [‹{ size: 1 }›, { ...{ size: 1 }, owner: 'a' }] });
new shelf.store.‹Tape›('i', { size: shelf.‹OLD_LIMIT› });
if (args.type === '‹shelf:store/disk:Disk›') {}
export const ‹whole› = disk;",
    );
}

#[test]
fn arguments_of_a_declared_type_change_with_it() {
    program(
        "interface Mine { zoneIds: string }
interface Wider extends shelf.store.DiskArgs { extra: string }
const wider: Wider = { extra: 'x', zoneIds: «'z'»['z']» };
const mine: Mine = { ‹zoneIds›: 'z' };
new shelf.store.Disk('a', mine as any);
function typed(args: shelf.store.DiskArgs) {
    args.«title»diskName» = 'a';
    new shelf.store.Disk('b', { zoneIds: args.zoneIds });
    return args.‹zoneIds›;
}
typed({ zoneIds: «'z'»['z']» });"
            .replacen("Mine { zoneIds", "Mine { ‹zoneIds›", 1)
            .as_str(),
    );
}

#[test]
fn a_file_with_unknown_syntax_is_not_rewritten() {
    program("new shelf.store.Disk('a', { ‹zoneIds›: 'z' });\n‹@@›;");
}

#[test]
fn a_key_that_is_tested_or_updated_stays() {
    program(
        "const a = { ‹title›: 'a', zoneIds: «'z'»['z']» }, b = { ‹title›: 'b' }, c = { ‹zoneIds›: 'z' };
a.zoneIds ??= «'y'»['y']»;
for (const key in b) console.log(key, 'title' in a);
c.‹zoneIds› += 'y';
new shelf.store.Disk('a', a);
new shelf.store.Disk('b', b);
new shelf.store.Disk('c', c);
console.log('«title»diskName»' in new shelf.store.Disk('d'));",
    );
}

#[test]
fn a_module_below_the_core_is_not_taken_for_it() {
    let merged = r#"pulumi.mergeOptions(mine, { aliases: [{ type: "shelf:store/snap:Snap" }] })"#;
    let text = format!(
        "import * as auto from '@pulumi/pulumi/automation';
{IMPORTS}new shelf.store.«Snap»Snapshot»('a', {{}}, «mine»{merged}»);"
    );
    check(&[MANIFEST, ("index.ts", &text)]);
}

#[test]
fn a_value_that_is_not_written_for_its_key_alone_stays() {
    for assignment in [
        "const copy = args.‹zoneIds› = 'z';",
        "for (args.‹zoneIds› of ['z']) {}",
        "[args.‹zoneIds›] = ['z'];",
    ] {
        program(&format!(
            "const args = {{}};\n{assignment}\nnew shelf.store.Disk('a', args);"
        ));
    }
    program("new shelf.store.Disk('a', { get ‹zoneIds›() { return 'z'; } });");
}
