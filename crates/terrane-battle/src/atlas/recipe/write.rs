//! Writes a recipe as TOML, with the comments of the stock recipe.

use super::{Recipe, RecipeFile};

pub(super) fn to_toml(file: &RecipeFile) -> String {
    let values = serde_json::json!(file);
    let mut text = String::new();
    let mut done = Vec::new();
    // Each paragraph of the stock recipe is the pattern for its kind of table.
    for paragraph in Recipe::TEMPLATE.split("\n\n") {
        let (comments, pattern): (Vec<&str>, Vec<&str>) = paragraph
            .lines()
            .filter(|line| !line.starts_with(' '))
            .partition(|line| line.starts_with('#'));
        let header = pattern.first().filter(|line| line.starts_with('['));
        let name = header.map(|line| line.trim_matches(['[', ']']));
        if name.is_some() && done.contains(&name) {
            continue;
        }
        done.push(name);
        let tables = name.map_or(&values, |name| &values[name]);
        let tables = tables.as_array().map_or(std::slice::from_ref(tables), Vec::as_slice);
        comments.iter().for_each(|line| text += &format!("{line}\n"));
        if tables.is_empty() {
            pattern.iter().for_each(|line| text += &format!("# {line}\n"));
            text.push('\n');
        }
        for table in tables {
            pattern.iter().for_each(|line| text += &fill(line, table));
            text.push('\n');
        }
    }
    text.pop();
    text
}

/// A line of the pattern, with the value that its key has in `table`.
fn fill(line: &str, table: &serde_json::Value) -> String {
    let Some((key, rest)) = line.split_once(" = ") else { return format!("{line}\n") };
    let value = match &table[key] {
        list @ serde_json::Value::Array(_) => list.to_string().replace(',', ", "),
        // TOML reads JSON's strings, except that it wants this one character escaped too.
        other => other.to_string().replace('\u{7f}', "\\u007f"),
    };
    match rest.split_once('#') {
        Some((old, comment)) => format!("{key} = {value:0$} #{comment}\n", old.len() - 1),
        None => format!("{key} = {value}\n"),
    }
}
