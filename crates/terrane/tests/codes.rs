//! Share codes give back their request, or a refusal; never another request.

use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;
use terrane::world::{Choice, Size};
use terrane::{CodeError, Error, Kind, Request, ShareCode, battle, template, world};

fn text(request: &Request) -> String {
    request.code().unwrap().to_string()
}

fn read(text: &str, rules: Option<&str>) -> Result<Request, Error> {
    text.parse::<ShareCode>()?.request(rules)
}

fn any_of<T: VariantArray + Clone + std::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::VARIANTS)
}

fn or_random<T: Copy + std::fmt::Debug>(
    value: impl Strategy<Value = T>,
) -> impl Strategy<Value = Choice<T>> {
    prop::option::of(value).prop_map(|value| value.map_or(Choice::Random, Choice::Fixed))
}

prop_compose! {
    fn world_settings()(
        size in prop_oneof![
            select(&Size::NAMED[..]),
            (16..256_000_u32, 16..256_000_u32).prop_map(|(width, height)| Size::Custom(width, height)),
        ],
        (grid, wrap, balance) in (any_of(), any_of(), any_of()),
        (landform, climate, temperature) in (or_random(any_of()), or_random(any_of()), or_random(any_of())),
        (water, age) in (or_random(30..=90_u8), or_random(3..=5_u8)),
        civs in prop::option::of(2..=31_u8),
        human in prop::option::of(select(&["russia", "rome", "china"][..]).prop_map(String::from)),
    ) -> world::Settings {
        world::Settings { size, grid, landform, water, climate, temperature, age, wrap, civs, balance, human }
    }
}

prop_compose! {
    fn battle_settings()(
        (width, height) in (64..=2048_u32, 64..=2048_u32),
        style in select(&battle::Style::VARIANTS[1..]),
        faction in select(&["humans", "elves", "dwarves", "demons"][..]),
        (bastion, pairs, symmetry) in (any::<bool>(), 1..=4_u8, any_of()),
    ) -> battle::Settings {
        let (size, faction) = (battle::Size { width, height }, Some(faction.to_owned()));
        battle::Settings { size, style, faction, bastion, players: 2 * pairs, symmetry: Some(symmetry) }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_request_comes_back(
        seed in prop_oneof![0..2_u64, any::<u64>()],
        world in world_settings(),
        battle in battle_settings(),
    ) {
        for request in [Request::world(seed, world), Request::battle(seed, battle)] {
            prop_assert!(read(&text(&request), None)? == request);
        }
    }
}

#[test]
fn a_code_is_short_and_read_as_people_type_it() {
    let request = Request::world(u64::MAX / 3, Default::default());
    let code = text(&request);
    assert!(code.len() <= 32 && text(&request.with_seed(7)).len() <= 16, "{code}");
    let typed = [
        code.to_lowercase(),
        code.replace('-', ""),
        format!(" {} \r\n", code.replace('-', " – ")),
        code.replace('1', "l").replace('0', "O"),
        code.replace('1', "I").replace('A', "\u{430}"),
    ];
    for typed in typed {
        assert!(read(&typed, None).unwrap() == request, "{typed}");
    }
    assert_eq!("W1#".parse::<ShareCode>(), Err(CodeError::Character('#')));
    assert_eq!("".parse::<ShareCode>(), Err(CodeError::Mistyped));
}

#[test]
fn any_one_slip_is_caught() {
    for request in
        [Request::world(7, Default::default()), Request::battle(u64::MAX, Default::default())]
    {
        let code = text(&request).replace('-', "").into_bytes();
        let caught = |slip: &dyn Fn(&mut Vec<u8>)| {
            let mut typed = code.clone();
            slip(&mut typed);
            typed == code
                || str::from_utf8(&typed).unwrap().parse::<ShareCode>() == Err(CodeError::Mistyped)
        };
        for at in 0..code.len() {
            for &letter in b"0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
                assert!(
                    caught(&|typed| typed[at] = letter)
                        && caught(&|typed| typed.insert(at, letter))
                );
            }
            assert!(caught(&|typed| typed.swap(at, at.saturating_sub(1))));
            assert!(caught(&|typed| _ = typed.remove(at)) && caught(&|typed| typed.truncate(at)));
        }
    }
}

#[test]
fn custom_rules_are_needed_and_builtin_ones_are_not() {
    let plain = Request::world(7, Default::default());
    let builtin = template(Kind::World);
    let relaid = format!("\u{feff}# Mine\n{builtin}").replace('\n', "\r\n");
    assert_eq!(plain.clone().with_rules(&relaid).unwrap().code(), plain.code());
    assert!(read(&text(&plain), Some(&relaid)).unwrap() == plain);

    let [mine, other] = ["chiefdom", "tribe"].map(|name| builtin.replace("despotism", name));
    let custom = plain.clone().with_rules(&mine).unwrap();
    assert!(read(&text(&custom), Some(&mine)).unwrap() == custom);
    let refusal = |request, rules| match read(&text(request), rules) {
        Err(Error::Code(why)) => why,
        _ => panic!("the code was not refused"),
    };
    assert_eq!(refusal(&custom, None), CodeError::RulesMissing);
    assert_eq!(refusal(&custom, Some(&other)), CodeError::RulesDiffer);
    assert_eq!(refusal(&custom, Some(builtin)), CodeError::RulesDiffer);
    assert_eq!(refusal(&plain, Some(&mine)), CodeError::RulesUnwanted);
}

#[test]
fn a_document_has_its_requests_code_until_it_cannot_be_made_again() {
    let human = Some(" Rome".to_owned());
    let requests = [
        Request::world(3, world::Settings { size: Size::Tiny, human, ..Default::default() }),
        Request::battle(
            3,
            battle::Settings { size: battle::Size::square(48), ..Default::default() },
        ),
    ];
    for request in requests {
        let mut document = request.generate().unwrap();
        assert_eq!(document.code(), Some(request.code().unwrap()));
        assert!(read(&text(&request), None).unwrap().generate().unwrap() == document);
        match &mut document {
            terrane::Document::World(world) => world.provenance.model = "world-0".into(),
            battle => _ = battle.battle_mut(),
        }
        assert_eq!(document.code(), None);
    }
    let flooded = world::Settings { water: 99.into(), ..Default::default() };
    assert_eq!(Request::world(3, flooded).code(), None);
}
