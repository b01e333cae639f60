mod go;
mod parse;
