//! The stages of the EfficientNets and MobileNets at multipliers of 1.

/// A run of like blocks. Only the first block of a stage strides.
#[derive(Clone, Copy)]
pub struct Run {
    pub kind: Kind,
    pub blocks: usize,
    pub kernel: usize,
    pub stride: usize,
    pub expansion: f64,
    pub channels: usize,
    pub squeezes: bool,
    /// ReLU in place of the network's activation.
    pub relu: bool,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Inverted,
    Fused,
    /// One convolution, never added to its input.
    Plain,
}

pub type Stages = &'static [&'static [Run]];

const fn inverted(blocks: usize, kernel: usize, stride: usize, expansion: f64, channels: usize) -> Run {
    Run { kind: Kind::Inverted, blocks, kernel, stride, expansion, channels, squeezes: false, relu: false }
}

const fn squeezing(blocks: usize, kernel: usize, stride: usize, expansion: f64, channels: usize) -> Run {
    Run { squeezes: true, ..inverted(blocks, kernel, stride, expansion, channels) }
}

const fn fused(blocks: usize, stride: usize, expansion: f64, channels: usize) -> Run {
    Run { kind: Kind::Fused, ..inverted(blocks, 3, stride, expansion, channels) }
}

const fn plain(channels: usize) -> Run {
    Run { kind: Kind::Plain, ..inverted(1, 1, 1, 1.0, channels) }
}

const fn relu(run: Run) -> Run {
    Run { relu: true, ..run }
}

pub const EFFICIENTNET: Stages = &[
    &[squeezing(1, 3, 1, 1.0, 16)],
    &[squeezing(2, 3, 2, 6.0, 24)],
    &[squeezing(2, 5, 2, 6.0, 40)],
    &[squeezing(3, 3, 2, 6.0, 80)],
    &[squeezing(3, 5, 1, 6.0, 112)],
    &[squeezing(4, 5, 2, 6.0, 192)],
    &[squeezing(1, 3, 1, 6.0, 320)],
];

pub const EFFICIENTNET_V2_BASE: Stages = &[
    &[fused(1, 1, 1.0, 16)],
    &[fused(2, 2, 4.0, 32)],
    &[fused(2, 2, 4.0, 48)],
    &[squeezing(3, 3, 2, 4.0, 96)],
    &[squeezing(5, 3, 1, 6.0, 112)],
    &[squeezing(8, 3, 2, 6.0, 192)],
];

pub const EFFICIENTNET_V2_S: Stages = &[
    &[fused(2, 1, 1.0, 24)],
    &[fused(4, 2, 4.0, 48)],
    &[fused(4, 2, 4.0, 64)],
    &[squeezing(6, 3, 2, 4.0, 128)],
    &[squeezing(9, 3, 1, 6.0, 160)],
    &[squeezing(15, 3, 2, 6.0, 256)],
];

pub const EFFICIENTNET_V2_M: Stages = &[
    &[fused(3, 1, 1.0, 24)],
    &[fused(5, 2, 4.0, 48)],
    &[fused(5, 2, 4.0, 80)],
    &[squeezing(7, 3, 2, 4.0, 160)],
    &[squeezing(14, 3, 1, 6.0, 176)],
    &[squeezing(18, 3, 2, 6.0, 304)],
    &[squeezing(5, 3, 1, 6.0, 512)],
];

pub const EFFICIENTNET_V2_L: Stages = &[
    &[fused(4, 1, 1.0, 32)],
    &[fused(7, 2, 4.0, 64)],
    &[fused(7, 2, 4.0, 96)],
    &[squeezing(10, 3, 2, 4.0, 192)],
    &[squeezing(19, 3, 1, 6.0, 224)],
    &[squeezing(25, 3, 2, 6.0, 384)],
    &[squeezing(7, 3, 1, 6.0, 640)],
];

pub const MOBILENET_V2: Stages = &[
    &[inverted(1, 3, 1, 1.0, 16)],
    &[inverted(2, 3, 2, 6.0, 24)],
    &[inverted(3, 3, 2, 6.0, 32)],
    &[inverted(4, 3, 2, 6.0, 64)],
    &[inverted(3, 3, 1, 6.0, 96)],
    &[inverted(3, 3, 2, 6.0, 160)],
    &[inverted(1, 3, 1, 6.0, 320)],
];

pub const MOBILENET_V3_LARGE: Stages = &[
    &[relu(inverted(1, 3, 1, 1.0, 16))],
    &[relu(inverted(1, 3, 2, 4.0, 24)), relu(inverted(1, 3, 1, 3.0, 24))],
    &[relu(squeezing(3, 5, 2, 3.0, 40))],
    &[inverted(1, 3, 2, 6.0, 80), inverted(1, 3, 1, 2.5, 80), inverted(2, 3, 1, 2.3, 80)],
    &[squeezing(2, 3, 1, 6.0, 112)],
    &[squeezing(3, 5, 2, 6.0, 160)],
    &[plain(960)],
];

pub const MOBILENET_V3_SMALL: Stages = &[
    &[relu(squeezing(1, 3, 2, 1.0, 16))],
    &[relu(inverted(1, 3, 2, 4.5, 24)), relu(inverted(1, 3, 1, 3.67, 24))],
    &[squeezing(1, 5, 2, 4.0, 40), squeezing(2, 5, 1, 6.0, 40)],
    &[squeezing(2, 5, 1, 3.0, 48)],
    &[squeezing(3, 5, 2, 6.0, 96)],
    &[plain(576)],
];
