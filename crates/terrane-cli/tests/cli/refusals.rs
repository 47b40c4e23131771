//! Wrong usage has status 2, and a refused input status 1. Neither leaves a file.

use crate::Desk;

#[test]
fn wrong_usage() {
    let desk = Desk::new();
    let cases = [
        ("world --water 95", "30 to 90"),
        ("world --count 0", "--count"),
        ("world --threads 0", "--threads"),
        ("world --fixed --size huge", "cannot be used with"),
        ("world -o good.json -o map.jpg", ".terrane, .json, .png"),
        ("battle -o map", ".terrane, .json, .png"),
        ("world --count 2 -o map.json", "put {seed} in the name"),
        ("world --seed 18446744073709551615 --count 2", "lower --seed"),
        ("world --overlay rom -o map.png", "did you mean `room`?"),
        ("world --overlay room,site -o map.png", "one overlay"),
        ("battle --overlay site -o map.png", "walkability"),
        ("world --zoom NaN -o map.png", "above 0"),
        ("world --zoom 8 -o map.json", "add -o FILE.png"),
        ("world --viewport 1,2,0x4 -o map.png", "north-west corner"),
        ("convert map.json", "--output"),
        ("check", "<FILE>"),
    ];
    cases.into_iter().for_each(|(arguments, reason)| desk.refuses(arguments, 2, reason));
    assert!(desk.files().is_empty());
}

#[test]
fn refused_inputs() {
    let desk = Desk::new();
    desk.write("notes.txt", "not a map");
    desk.write("wide.toml", b"\xff\xfe[\0");
    let cases = [
        ("world --size 16x16 --water 90 --civs 31", "fewer civilizations"),
        ("world --size 4000x4000 --count 1000000", "at most 2048000 tiles"),
        ("world --human atlantis", "no civilization `atlantis`"),
        ("battle --size 31 -o map.json", "at least 32"),
        ("battle --players 2", "use the style"),
        ("world -o nowhere/map.json", "there is no folder nowhere"),
        ("world --fixed -o map.json --zoom 1e9 -o map.png", "map.png: "),
        ("world --rules absent.toml", "absent.toml: "),
        ("world --rules wide.toml", "save it as UTF-8"),
        ("make W1234-56789", "checksum"),
        ("info absent.terrane", "absent.terrane: "),
        ("convert notes.txt -o map.json", "not a map"),
    ];
    cases.into_iter().for_each(|(arguments, reason)| desk.refuses(arguments, 1, reason));
    assert_eq!(desk.files(), ["notes.txt", "wide.toml"]);
}

#[test]
fn a_mistake_in_the_rules_is_shown_on_its_line() {
    let desk = Desk::new();
    let rules = desk.ok("template world").replacen("\nfed_tiles", "\nfed_tils", 1);
    let (index, line) =
        rules.lines().enumerate().find(|(_, line)| line.starts_with("fed_tils")).unwrap();
    desk.write("mine.toml", &rules);
    for expected in
        [&format!("mine.toml:{}:1", index + 1), line, "^^^^^^^^", "did you mean `fed_tiles`?"]
    {
        desk.refuses("world --rules mine.toml", 1, expected);
    }
}
