//! Reading, writing and inventing recipes.

use terrane_battle::Rules;
use terrane_battle::atlas::recipe::RecipeFile;
use terrane_battle::atlas::{self, AtlasError, Pockets, Recipe};

use crate::{generate, invent};

#[test]
fn every_grid_has_recipes_that_read_back_from_their_text() {
    for seed in 0..128 {
        let recipe = invent(seed, 2 + seed as u32 % 8, 2 + seed as u32 / 8 % 8, 288);
        assert_eq!(Recipe::from_toml(recipe.toml()).as_ref(), Ok(&recipe));
        assert!(recipe.toml().contains("# A range along a curved spine"));
    }
}

#[test]
fn any_name_and_seed_survive_being_written() {
    let mut file = RecipeFile { seed: u64::MAX.into(), ..Recipe::stock().file().clone() };
    file.lakes[0].name = "a,b \"é\" \\ # \n\u{7f}\u{1b}".into();
    assert_eq!(Recipe::from_toml(Recipe::new(file.clone()).unwrap().toml()).unwrap().file(), &file);
}

#[test]
fn the_defaults_are_those_of_the_stock_recipe() {
    let (stock, empty) = (Recipe::stock(), Recipe::from_toml("seed = 1").unwrap());
    let grid = |file: &RecipeFile| (file.seed, file.columns, file.rows, file.size, file.pockets);
    assert_eq!(grid(stock.file()), grid(empty.file()));
}

#[test]
fn a_file_saved_on_windows_is_the_same_recipe() {
    let text = format!("\u{feff}{}", Recipe::TEMPLATE.replace('\n', " \r\n"));
    assert_eq!(Recipe::from_toml(&text).unwrap().file(), Recipe::stock().file());
}

#[test]
fn mistakes_are_traced_to_their_line() {
    let mistakes = [
        ("columns = 5", "columns = 10", "from 2 to 9"),
        ("size = 288", "size = 64", "from 128 to 512"),
        ("seed = \"1\"", "seed = -1", "a seed is"),
        ("groves = 12", "grooves = 12", "did you mean `groves`"),
        ("country = \"ash\"", "country = \"ashes\"", "did you mean `ash`"),
        ("height = 40", "height = 41", "to 40"),
        ("at = [400, 400]", "at = [1148, 1148]", "far outside"),
        ("floor = 11", "floor = 30", "`floor`"),
        ("width = [13, 14]", "width = [13, 2000000000]", "`width`"),
        ("[[62, 238], [68, 276], [100, 300], [104, 342]]", "[[62, 238]]", "from 2 to"),
        ("[[118, 44], [142, 76], [174, 88], [200, 116]]", "[[118, 44], [120, 90]]", "dry land"),
    ];
    for (right, wrong, message) in mistakes {
        let line = 1 + Recipe::TEMPLATE.lines().position(|line| line.contains(right)).unwrap();
        let error = Recipe::from_toml(&Recipe::TEMPLATE.replacen(right, wrong, 1)).unwrap_err();
        assert!(error.line == line && error.message.contains(message), "{wrong}: {error}");
    }
}

#[test]
fn a_drowned_territory_is_named() {
    let text = "columns = 2\nrows = 2\nsize = 128\n\
                [[coast]]\nsea = 'south'\nline = [[-50, 95], [250, 95]]";
    let error = atlas::generate(&Recipe::from_toml(text).unwrap(), &Rules::builtin()).unwrap_err();
    assert!(matches!(error, AtlasError::Territory { id: 2, west: 0, north: 100, .. }), "{error}");
}

#[test]
fn pocket_counts_are_the_recipes() {
    let pockets = Pockets { outcrops: 7, outcrop_cells: 4, groves: 0, ..Pockets::default() };
    let file = RecipeFile { pockets, ..invent(3, 2, 2, 160).file().clone() };
    let atlas = generate(&Recipe::new(file).unwrap());
    assert!(atlas::check(&atlas, &[], pockets).passed());
    assert!(!atlas::check(&atlas, &[], Pockets::default()).passed());
}

#[test]
fn features_at_their_limits_are_drawn_or_refused_without_a_panic() {
    let features = [
        "[[massif]]\nspine = [[0, 0], [1, 0]]\nwidth = 16\nheight = 14",
        "[[massif]]\nspine = [[-100, -100], [300, 300], [-100, -100]]\nwidth = 150\nheight = 40",
        "[[massif]]\nspine = [[20, 100], [180, 100]]\nwidth = 16\nheight = 40",
        "[[summit]]\nat = [100, 100]\nradius = 10\nheight = 40\nhorns = 8",
        "[[summit]]\nat = [300, -100]\nradius = 100\nheight = 14\nhorns = 1",
        "[[volcano]]\nat = [90, 90]\nradius = 150\nheight = 40\ncrater = 75\nfloor = 6\nlean = [37, -37]",
        "[[volcano]]\nat = [0, 0]\nradius = 20\nheight = 14\ncrater = 4\nfloor = 10",
        "[[region]]\ncountry = 'forest'\nat = [300, 300]\nradius = 900",
        "[[lake]]\nshore = [[50, 50], [50, 51], [50, 50]]",
        "[[coast]]\nsea = 'north'\nline = [[10, 10], [10, 11]]",
        "[[river]]\ncourse = [[0, 0], [0, 1]]\nwidth = [24, 3]\nvalley = 10",
        "[[river]]\ncourse = [[100, -100], [100, 300]]\nwidth = [24, 24]\nvalley = 150",
        "[pockets]\noutcrops = 16\noutcrop_cells = 60\ngroves = 48\ngrove_cells = 4000",
    ];
    for (index, feature) in features.into_iter().enumerate() {
        let size = if index % 4 == 1 { 512 } else { 128 };
        let recipe =
            Recipe::from_toml(&format!("columns = 2\nrows = 2\nsize = {size}\n{feature}")).unwrap();
        match atlas::generate(&recipe, &Rules::builtin()) {
            Ok(atlas) => assert!(atlas::check(&atlas, &[], recipe.file().pockets).passed()),
            Err(error) => {
                assert!(matches!(error, AtlasError::Territory { .. }), "{feature}: {error}")
            }
        }
    }
}

#[test]
fn an_empty_file_is_no_recipe() {
    let error = Recipe::from_toml("\u{feff}\r\n").unwrap_err();
    assert!(error.message.contains("is empty"), "{error}");
}
