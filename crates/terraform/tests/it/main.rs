mod packs;
mod rewrites;
mod support;
