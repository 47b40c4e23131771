//! `xtask-glue MODULE OUT` writes `OUT.js` and `OUT.wasm`.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    let [module, out] = &arguments[..] else { bail!("usage: xtask-glue MODULE OUT") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.omit_default_module_path(true);
    let mut output =
        bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
    fs::write(out.with_extension("js"), output.js())?;
    Ok(fs::write(out.with_extension("wasm"), output.wasm_mut().emit_wasm())?)
}
