mod packs;
mod support;
