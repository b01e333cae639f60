mod language;
mod packs;
mod rewrites;
mod support;
