//! The art of resources, on a square from 0 to 100.

use glam::{Vec2, vec2};
use terrane_world::rules::Icon;

use super::paint::{INK, Rgb, WHITE, brightness, hex, lit};
use super::sprite::{Pen, Sprite, fade, glaze, outline, solid};
use Paint::{Dark, Fixed, Light, Main};

/// A colour: the resource's own, a shade or tint of it, or one that never changes.
#[derive(Clone, Copy)]
enum Paint {
    Main,
    Dark,
    Light,
    Fixed(u32),
}

const BLACK: Paint = Fixed(0x241c16);
const CREAM: Paint = Fixed(0xf7f0dc);
const GREEN: Paint = Fixed(0x58a43c);
const WOOD: Paint = Fixed(0x7d5430);
const SPRAY: Paint = Fixed(0xd8f1fa);

/// SVG path data with its paint: filled if the width is 0, and otherwise stroked.
type Shape = (Paint, f32, &'static str);

/// `icon` in `colour`, `pixels` wide and centred on the anchor.
pub(super) fn draw(icon: Icon, colour: Rgb, pixels: f32) -> Sprite {
    let mut pen = Pen::new(Vec2::splat(-66.0), Vec2::splat(66.0), pixels / 100.0);
    pen.transform = pen.transform.pre_translate(-50.0, -56.0);
    let shapes: Vec<_> =
        shapes(icon).iter().map(|&(paint, width, data)| (paint, width, outline(data))).collect();
    pen.shadow(vec2(54.0, 90.0), vec2(46.0, 13.0), 0.4);
    // A dark edge parts the icon from pale ground, and a pale one beyond it from dark ground.
    let edge = (170.0 / pixels).clamp(4.0, 9.0);
    for (extra, paint) in [(2.2 * edge, glaze(hex(0xfff8e0), 0.7)), (edge, solid(INK))] {
        for (_, width, path) in &shapes {
            pen.stroke(path, width + extra, paint.clone());
        }
    }
    let gleam = 0.3 + 0.25 * brightness(colour);
    for (paint, width, path) in &shapes {
        let colour = match *paint {
            Main => colour,
            Dark => lit(colour, -0.36),
            Light => lit(colour, 0.15).lerp(WHITE, gleam),
            Fixed(code) => hex(code),
        };
        let (sunny, shady) = (lit(colour, 0.14).lerp(WHITE, 0.1), lit(colour, -0.16));
        let shader = fade((vec2(30.0, 15.0), sunny), (vec2(65.0, 90.0), shady));
        if *width == 0.0 { pen.fill(path, shader) } else { pen.stroke(path, *width, shader) }
    }
    pen.finish()
}

#[rustfmt::skip]
fn shapes(icon: Icon) -> &'static [Shape] {
    match icon {
        Icon::Cane => &[
            (GREEN, 0.0, "M48 34Q36 6 10 14Q32 18 44 40zM52 30Q62 0 90 8Q66 12 56 36zM70 48Q84 28 98 42Q84 38 72 54zM30 52Q16 32 2 46Q16 42 28 58z"),
            (Main, 11.0, "M38 88L27 42M50 90V22M62 88L73 40"),
            (Light, 3.0, "M35 86L25 44M47 88V22M60 85L70 41"),
            (Dark, 3.5, "M25 57l10-2M29 74l10-2M45 38h10M45 56h10M45 74h10M65 53l10 2M61 71l10 2"),
        ],
        Icon::Censer => &[
            (Fixed(0xe6e2ee), 6.0, "M44 38C28 26 56 20 42 6M60 38C52 28 74 24 66 12"),
            (Dark, 0.0, "M42 76h16l2 8 12 8H28l12-8z"),
            (Main, 0.0, "M14 52H86Q84 80 50 81Q16 80 14 52z"),
            (Light, 0.0, "M12 52a38 9 0 0 1 76 0a38 9 0 0 1-76 0z"),
            (Fixed(0xe0521c), 0.0, "M23 51a27 6 0 0 1 54 0a27 5 0 0 1-54 0z"),
            (Dark, 3.0, "M24 67Q50 76 76 67"),
        ],
        Icon::Cloth => &[
            (Main, 0.0, "M22 22H80C72 44 98 60 90 86Q76 76 62 86T30 86C40 62 16 50 22 22z"),
            (Dark, 4.0, "M44 42C44 56 56 66 52 82M24 41H76"),
            (Light, 5.0, "M64 48C68 58 76 64 75 74"),
            (Main, 0.0, "M18 12H78a10 14 0 0 1 0 28H18z"),
            (Light, 5.0, "M32 20H76"),
            (Light, 0.0, "M7 26a11 14 0 0 1 22 0a11 14 0 0 1-22 0z"),
            (Dark, 3.0, "M18 27c5-2 1-10-3-6s-2 14 6 12"),
        ],
        Icon::Cow => &[
            (Dark, 8.0, "M44 62V86M76 62V86"),
            (Dark, 4.0, "M88 36Q97 44 95 64"),
            (Main, 9.0, "M35 60V88M85 58V88"),
            (Fixed(0xeeaaa0), 0.0, "M62 64h16q-2 12-8 12t-8-12z"),
            (Main, 0.0, "M24 32Q40 26 58 31Q88 26 91 42V60Q62 74 30 64z"),
            (CREAM, 0.0, "M48 31Q60 32 68 30Q72 46 60 48T48 31zM72 56Q80 44 90 52V60L74 66zM38 58q8-8 14 2v7l-14-2z"),
            (CREAM, 4.5, "M14 28Q6 24 8 14M30 28Q38 24 36 14"),
            (Dark, 0.0, "M12 30L0 34L11 40zM32 30L44 34L33 40z"),
            (Main, 0.0, "M10 28Q22 21 34 28L31 54H13z"),
            (CREAM, 0.0, "M18 26h8l-1 24h-6z"),
            (Fixed(0xeeaaa0), 0.0, "M11 54a11 8 0 0 1 22 0a11 8 0 0 1-22 0z"),
            (BLACK, 3.5, "M15 38v1M29 38v1"),
        ],
        Icon::Crystal => &[
            (Main, 0.0, "M30 88L10 56L10 36L28 44L46 86zM56 88L70 42L90 30L92 52L72 88z"),
            (Light, 0.0, "M30 88L10 56L10 36L36 86zM56 88L70 42L90 30L62 88z"),
            (Dark, 0.0, "M38 90L33 28L50 6L67 28L62 90z"),
            (Main, 0.0, "M38 90L33 28L50 6L57 32L55 90z"),
            (Light, 0.0, "M38 90L33 28L50 6L44 32L45 90z"),
            (Fixed(0x6c665e), 0.0, "M18 92L28 80L46 85L64 80L78 84L84 92z"),
        ],
        Icon::Deer => &[
            (Fixed(0xead9b0), 3.8, "M25 28Q12 20 12 4M15 18L4 14M20 24L22 10M29 28Q42 20 42 4M39 18L50 13M34 24L32 10"),
            (Dark, 5.0, "M47 66L50 91M74 64L71 78L74 91"),
            (Main, 5.5, "M39 64L36 92M82 62L88 76L86 92"),
            (CREAM, 0.0, "M84 50L95 42L91 58z"),
            (Main, 0.0, "M6 39L20 28L31 27L41 26L35 34Q38 47 48 48H76Q90 48 88 62Q86 70 74 68Q56 73 38 68Q26 60 24 43L9 45z"),
            (Light, 0.0, "M24 44Q26 60 38 68L40 62Q31 56 29 44z"),
            (Light, 3.5, "M55 55h.1M65 57h.1M74 54h.1"),
            (BLACK, 3.5, "M22 34h.1M7 41h.1"),
        ],
        Icon::Drop => &[
            (Main, 0.0, "M10 84a40 9 0 0 1 80 0a40 9 0 0 1-80 0z"),
            (Main, 0.0, "M50 4C58 26 77 40 77 58a27 25 0 0 1-54 0C23 40 42 26 50 4z"),
            (Fixed(0xe6e9f5), 5.5, "M38 42Q30 54 34 64"),
            (Light, 3.5, "M52 75Q66 73 69 60M22 85Q30 88 40 88"),
        ],
        Icon::Fish => &[
            (Dark, 0.0, "M70 54L97 32Q88 54 97 76zM30 36Q44 16 62 24L60 42zM40 70L54 86L58 66z"),
            (Main, 0.0, "M2 55Q34 14 80 54Q36 94 2 55z"),
            (Light, 0.0, "M4 57Q40 64 78 55Q36 92 4 57z"),
            (Dark, 3.0, "M27 42Q35 54 27 67M40 54l12 4M46 44l5 3M56 48l5 3"),
            (BLACK, 6.0, "M17 51h.1"),
        ],
        Icon::Fruit => &[
            (Dark, 0.0, "M72 18C68 44 40 50 8 38C14 66 74 72 80 22z"),
            (Main, 0.0, "M72 18C66 40 40 46 8 38C22 58 72 58 78 20z"),
            (Dark, 0.0, "M74 20C76 52 50 68 12 66C34 92 94 72 82 20z"),
            (Main, 0.0, "M74 20C74 52 48 65 12 66C42 82 88 62 80 20z"),
            (Main, 0.0, "M78 20C88 54 72 78 42 88C84 98 106 54 84 18z"),
            (Light, 3.0, "M26 47Q52 50 66 36M36 69Q62 66 73 46"),
            (WOOD, 7.0, "M79 20L76 8M9 39h.1M13 66h.1M43 88h.1"),
        ],
        Icon::Gem => &[
            (Main, 0.0, "M26 18H74L95 42L50 92L5 42z"),
            (Dark, 0.0, "M68 42H95L50 92zM50 18H74L68 42z"),
            (Light, 0.0, "M26 18L32 42H5zM50 18L68 42H32zM5 42H32L50 92z"),
            (Fixed(0xffffff), 0.0, "M28 12l4 12 12 4-12 4-4 12-4-12-12-4 12-4z"),
        ],
        Icon::Grapes => &[
            (WOOD, 5.0, "M48 30Q46 14 36 6"),
            (GREEN, 0.0, "M49 22Q56 2 74 8L88 6L84 18L90 28Q64 36 49 22z"),
            (Dark, 25.0, "M26 38h.1M48 37h.1M70 40h.1M36 59h.1M60 60h.1M48 81h.1"),
            (Main, 19.0, "M25 37h.1M47 36h.1M69 39h.1M35 58h.1M59 59h.1M47 80h.1"),
            (Light, 7.0, "M22 34h.1M44 33h.1M66 36h.1M32 55h.1M56 56h.1M44 77h.1"),
        ],
        Icon::Heap => &[
            (Main, 0.0, "M12 62Q32 44 42 22Q50 10 58 22Q68 44 88 62Q50 78 12 62z"),
            (Dark, 0.0, "M55 18Q68 44 88 62L60 70Q66 44 55 18z"),
            (Light, 4.0, "M44 34h.1M36 50h.1M48 48h.1M28 58h.1M44 60h.1"),
            (WOOD, 0.0, "M5 60Q50 76 95 60Q88 90 50 90T5 60z"),
            (Fixed(0xb98a54), 4.0, "M7 61Q50 76 93 61"),
        ],
        Icon::Horse => &[
            (BLACK, 0.0, "M80 42Q100 38 97 74Q88 66 86 52z"),
            (Dark, 6.0, "M40 60L26 68L29 80M70 60L68 76L70 90"),
            (Main, 7.0, "M42 60L42 90M79 56L84 74L83 90"),
            (Main, 0.0, "M3 34L17 13L19 4L26 11Q40 16 47 38Q60 42 72 38Q88 38 86 54Q84 66 70 63Q54 68 38 64Q26 56 26 33L11 42z"),
            (BLACK, 0.0, "M24 9Q46 10 53 40L44 38Q38 20 23 15z"),
            (Light, 3.5, "M58 47Q68 43 77 45M14 21L7 33"),
            (BLACK, 4.0, "M19 22h.1M40 92h4M81 92h4M68 92h4"),
        ],
        Icon::Ingot => &[
            (Dark, 0.0, "M44 86L96 66L90 48L44 62zM6 72L44 86V62L12 54z"),
            (Main, 0.0, "M4 72L42 88L42 68L10 55z"),
            (Light, 0.0, "M10 55L42 68L90 48L60 38z"),
            (Dark, 0.0, "M14 49L42 62L86 44L80 24L20 30z"),
            (Main, 0.0, "M14 46L42 58L42 39L20 30z"),
            (Light, 0.0, "M20 30L42 39L80 24L58 16z"),
            (Fixed(0xffffff), 2.5, "M22 31L42 39L72 27"),
        ],
        Icon::Jar => &[
            (Fixed(0xb8693a), 5.0, "M34 28Q10 26 22 52M66 28Q90 26 78 52"),
            (Fixed(0xd08850), 0.0, "M34 18H66L63 32Q86 44 80 66Q76 82 64 90H36Q24 82 20 66Q14 44 37 32z"),
            (Main, 0.0, "M20 50Q50 60 80 50Q83 62 77 73Q50 83 23 73Q17 62 20 50zM28 16a22 9 0 0 1 44 0Q68 24 62 25V40q-5 6-8 0V27Q32 27 28 16z"),
            (Light, 4.0, "M38 15Q46 11 56 13M29 60v7"),
        ],
        Icon::Leaf => &[
            (Main, 0.0, "M20 80C0 44 40 8 92 8C92 56 62 94 20 80z"),
            (Dark, 0.0, "M20 80Q52 42 92 8C92 56 62 94 20 80z"),
            (Light, 3.0, "M32 66L28 44M46 51L44 30M61 36V20M33 66L56 70M47 51L70 54M62 36L80 38"),
            (Light, 4.5, "M8 93Q44 48 82 17"),
        ],
        Icon::Ore => &[
            (Dark, 0.0, "M24 50L34 20L60 12L80 30L82 60L50 70z"),
            (Main, 0.0, "M24 50L34 20L60 12L62 38L46 66z"),
            (Light, 0.0, "M34 20L60 12L62 38L42 34z"),
            (Dark, 0.0, "M4 74L14 52L36 48L52 64L48 88L18 90zM54 72L66 54L88 56L97 76L86 90L60 88z"),
            (Main, 0.0, "M4 74L14 52L36 48L36 68L18 90zM54 72L66 54L88 56L78 72L60 88z"),
            (Light, 0.0, "M14 52L36 48L36 68L20 64zM66 54L88 56L78 72L66 66z"),
        ],
        Icon::Pelt => &[
            (Main, 0.0, "M56 58C70 62 72 52 70 42C68 26 82 20 94 22C90 30 100 42 97 58C92 82 68 84 54 76z"),
            (CREAM, 0.0, "M70 40C69 26 82 20 94 22C91 29 97 37 97 46L89 40L85 46L79 38z"),
            (Main, 0.0, "M18 40H48Q68 60 64 80Q62 91 50 91H20Q24 72 16 58z"),
            (CREAM, 0.0, "M17 44H43Q44 62 30 76Q16 62 17 44z"),
            (Dark, 6.0, "M24 78V90M37 78V90"),
            (Main, 0.0, "M9 4L24 17H36L51 4L53 26L60 36L30 54L0 36L7 26z"),
            (Dark, 0.0, "M12 11L20 19L12 24zM48 11L40 19L48 24z"),
            (CREAM, 0.0, "M0 36Q20 32 30 52Q40 32 60 36L30 55z"),
            (BLACK, 5.0, "M20 33h.1M40 33h.1M30 51h.1"),
        ],
        Icon::Ring => &[
            (Dark, 19.0, "M27 52a29 32 0 0 1 58 0a29 32 0 0 1-58 0"),
            (Main, 18.0, "M17 52a28 32 0 0 1 56 0a28 32 0 0 1-56 0"),
            (Light, 3.5, "M15 44Q20 20 42 17M50 74Q62 70 65 54"),
            (Light, 2.5, "M70 19l7-1M79 31l8-1M83 45h8M83 60h8M78 74l8 1"),
        ],
        Icon::Sheaf => &[
            (Dark, 4.5, "M36 92L50 66L26 36M50 92V30M64 92L50 66L74 36M43 92L50 66L57 92"),
            (Main, 0.0, "M50 2Q66 20 56 46H44Q34 20 50 2zM10 12Q36 18 40 48L32 53Q8 40 10 12zM90 12Q64 18 60 48L68 53Q92 40 90 12z"),
            (Dark, 2.5, "M43 18l7 6 7-6M42 29l7 7 9-7M15 29l8 1 2-8M21 40l9-1 2-8M85 29l-8 1-2-8M79 40l-9-1-2-8"),
            (Light, 3.0, "M49 10v6M15 18l4 5M85 18l-4 5"),
            (Fixed(0xb0402a), 7.0, "M43 68H57"),
        ],
        Icon::Spring => &[
            (GREEN, 0.0, "M2 76a48 18 0 0 1 96 0a48 18 0 0 1-96 0z"),
            (Main, 0.0, "M20 78a35 12 0 0 1 70 0a35 12 0 0 1-70 0z"),
            (Light, 3.0, "M44 76h18M58 83h14"),
            (WOOD, 7.0, "M22 70Q22 44 38 24"),
            (GREEN, 0.0, "M38 24Q14 10 2 36Q20 24 38 26Q22 30 20 50Q32 36 39 27Q54 34 58 50Q64 30 42 24Q60 20 76 32Q66 6 40 20Q46 8 58 4Q38 0 37 20Q30 4 14 6Q28 12 38 24z"),
        ],
        Icon::Tusk => &[
            (Dark, 0.0, "M34 88C72 92 100 60 90 20C82 50 64 66 34 68z"),
            (Main, 0.0, "M10 80C50 86 80 50 64 4C58 40 40 56 8 56z"),
            (Light, 4.0, "M22 62Q48 58 60 34"),
            (Fixed(0xb88a4c), 0.0, "M2 68a7 12 0 0 1 14 0a7 12 0 0 1-14 0z"),
        ],
        Icon::Whale => &[
            (SPRAY, 4.5, "M28 34V20Q26 8 14 14M28 20Q32 6 44 14"),
            (Main, 0.0, "M3 62C3 34 44 32 60 52Q74 64 78 44Q64 40 64 26Q76 28 82 36Q88 26 99 26Q98 42 88 45C88 90 3 98 3 62z"),
            (Light, 0.0, "M4 68Q30 76 68 76C44 90 10 86 4 68z"),
            (Dark, 0.0, "M36 70Q42 88 56 90Q54 76 48 68z"),
            (BLACK, 5.0, "M24 61h.1"),
        ],
    }
}
