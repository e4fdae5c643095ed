//! The colours of the light and the dark theme, for the canvas and for the page's style sheets.

/// Red, green, blue and alpha, laid out in memory as a canvas wants them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::NoUninit)]
#[repr(transparent)]
pub struct Colour(u32);

const fn rgb(hex: u32) -> Colour {
    Colour((hex << 8 | 0xff).swap_bytes())
}

impl Colour {
    pub const CLEAR: Self = Self(0);

    /// As CSS writes it after a `#`.
    pub fn hex(self) -> u32 {
        self.0.swap_bytes()
    }

    pub fn alpha(self) -> u32 {
        self.0 >> 24
    }

    /// From 0 to 1.
    pub fn opacity(self) -> f64 {
        f64::from(self.alpha()) / 255.0
    }

    pub fn opaque(self) -> Self {
        Self(self.0 | 0xff00_0000)
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self(self.0 & 0x00ff_ffff | ((f64::from(self.alpha()) * opacity.clamp(0.0, 1.0)) as u32) << 24)
    }

    /// The opaque colour that is `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        self.blend(other, (share.clamp(0.0, 1.0) * 256.0) as u32)
    }

    /// [`mix`](Self::mix) in 256ths.
    #[inline(always)]
    pub fn blend(self, other: Self, share: u32) -> Self {
        let channels = |mask: u32| ((self.0 & mask) * (256 - share) + (other.0 & mask) * share) >> 8 & mask;
        Self(0xff00_0000 | channels(0x00ff_00ff) | channels(0x0000_ff00))
    }

    /// Black or white, whichever reads better on this colour.
    pub fn ink(self) -> Self {
        let [red, green, blue, _] = self.0.to_le_bytes().map(u32::from);
        if 3 * red + 6 * green + blue > 1220 { rgb(0x0c_1018) } else { rgb(0xff_ffff) }
    }
}

pub struct Palette {
    pub background: Colour,
    pub panel: Colour,
    pub floor: Colour,
    /// Floor needs more contrast when a corridor is one pixel wide.
    pub far_floor: Colour,
    pub wall: Colour,
    pub fragile: Colour,
    pub hatch: Colour,
    pub bridge: Colour,
    pub mechanism: Colour,
    pub goal: Colour,
    pub queue: Colour,
    /// The frontier of a search that comes from the goal.
    pub backward: Colour,
    /// The wake of states that have just been taken.
    pub glow: Colour,
    pub fault: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub regions: [Colour; 4],
    /// The dearest floor, and the highest.
    pub mud: Colour,
    pub peak: Colour,
    pub water: Colour,
    pub shadow: Colour,
    /// Each key also shows its letter, so no one has to tell these apart.
    pub keys: [Colour; 6],
    /// The page's controls.
    raised: Colour,
    line: Colour,
    chosen: Colour,
    chosen_line: Colour,
    /// Small text needs more contrast than a mark does.
    queue_text: Colour,
    goal_text: Colour,
    fault_text: Colour,
    /// It rises steadily in lightness, so it reads without hue, and has no yellow, which is the queue's.
    ramp: [Colour; 4],
}

impl Palette {
    pub const DARK: Self = Self {
        background: rgb(0x10_131a),
        panel: rgb(0x16_1a23),
        floor: rgb(0x23_2a39),
        far_floor: rgb(0x32_3b50),
        wall: rgb(0x8c_98b0),
        fragile: rgb(0x3b_282b),
        hatch: rgb(0x7a_4a45),
        bridge: rgb(0x4a_3558),
        mechanism: rgb(0xe5_8fdc),
        goal: rgb(0x5f_e3a1),
        queue: rgb(0xff_b74d),
        backward: rgb(0xff_8fc0),
        glow: rgb(0xf0_fbff),
        fault: rgb(0xff_7b7b),
        text: rgb(0xf2_f5fa),
        muted: rgb(0x93_9db1),
        raised: rgb(0x1c_212d),
        line: rgb(0x2c_3344),
        chosen: rgb(0x29_364f),
        chosen_line: rgb(0x6a_86b8),
        queue_text: rgb(0xff_b74d),
        goal_text: rgb(0x5f_e3a1),
        fault_text: rgb(0xff_9494),
        mud: rgb(0x7d_5230),
        peak: rgb(0x8a_9478),
        water: rgb(0x16_3d63),
        shadow: rgb(0x00_0000),
        keys: [
            rgb(0xff_7a90),
            rgb(0xf0_dc5a),
            rgb(0x6f_c3ff),
            rgb(0xa6_e05f),
            rgb(0xc8_a0ff),
            rgb(0xff_9a5c),
        ],
        regions: [rgb(0x5c_2233), rgb(0x4d_4a16), rgb(0x10_4a42), rgb(0x2a_2466)],
        ramp: [rgb(0x62_4fd0), rgb(0x54_80d6), rgb(0x52_b4d4), rgb(0x86_e6d2)],
    };

    pub const LIGHT: Self = Self {
        background: rgb(0xfb_fcfe),
        panel: rgb(0xf2_f4f9),
        floor: rgb(0xdf_e4ee),
        far_floor: rgb(0xcd_d4e2),
        wall: rgb(0x4b_556b),
        fragile: rgb(0xf6_dcd5),
        hatch: rgb(0xd9_9a8c),
        bridge: rgb(0xe6_cdf0),
        mechanism: rgb(0xa8_2f9c),
        goal: rgb(0x0b_8a50),
        queue: rgb(0xf5_9e0b),
        backward: rgb(0xe0_4a96),
        glow: rgb(0x6b_f0ff),
        fault: rgb(0xd0_2b2b),
        text: rgb(0x16_1b26),
        muted: rgb(0x5b_657a),
        raised: rgb(0xff_ffff),
        line: rgb(0xd2_d8e4),
        chosen: rgb(0xdb_e6fb),
        chosen_line: rgb(0x4a_6fb5),
        queue_text: rgb(0x8a_4b00),
        goal_text: rgb(0x08_703f),
        fault_text: rgb(0xb9_1f1f),
        mud: rgb(0xa8_927c),
        peak: rgb(0x8f_9c74),
        water: rgb(0xa9_d1f2),
        shadow: rgb(0x2a_3040),
        keys: [
            rgb(0xd8_2f55),
            rgb(0x9a_8000),
            rgb(0x15_72c4),
            rgb(0x4c_8a10),
            rgb(0x7f_45d6),
            rgb(0xc9_5a14),
        ],
        regions: [rgb(0xfb_c5d0), rgb(0xf3_e9a4), rgb(0xae_ead9), rgb(0xc6_c8fb)],
        ramp: [rgb(0x4a_35b8), rgb(0x3b_6fd0), rgb(0x36_a5cc), rgb(0x63_d2bc)],
    };

    /// The colour of a distance, when the farthest is `last`.
    pub fn distance(&self, distance: f64, last: f64) -> Colour {
        let place = (distance / last.max(1.0)).min(1.0) * 3.0;
        let stop = (place as usize).min(2);
        self.ramp[stop].mix(self.ramp[stop + 1], place - stop as f64)
    }

    /// What tells one pane of a race from the others. None is near the queue's colour.
    pub fn pane(&self, index: usize) -> Colour {
        self.keys[[2, 0, 3, 4][index % 4]]
    }

    /// A CSS declaration for each colour, such as `--goal-text: light-dark(…)`.
    pub fn css() -> String {
        macro_rules! named {
            ($($field:ident)*; $($list:ident)*) => {
                [&Self::LIGHT, &Self::DARK].map(|palette| {
                    let mut colours = vec![$((stringify!($field).replace('_', "-"), palette.$field)),*];
                    $(colours.extend((0..).zip(palette.$list).map(|(nth, it)| (format!("{}-{nth}", stringify!($list)), it)));)*
                    colours
                })
            };
        }
        let [light, dark] = named!(background panel fragile hatch bridge mechanism goal queue backward fault text muted
            raised line chosen chosen_line queue_text goal_text fault_text mud peak water; regions ramp keys);
        let declaration = |((name, light), (_, dark)): ((String, Colour), (String, Colour))| {
            format!("--{name}: light-dark(#{:08x}, #{:08x});\n", light.hex(), dark.hex())
        };
        light.into_iter().zip(dark).map(declaration).collect()
    }
}
