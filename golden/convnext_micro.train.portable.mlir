module {
  func.func public @main(
    %images: tensor<5x78x134x3xf32>,
    %stem.0.weight: tensor<6x3x4x4xf32> {jax.buffer_donor = true},
    %stem.0.bias: tensor<6xf32> {jax.buffer_donor = true},
    %stem.1.weight: tensor<6xf32> {jax.buffer_donor = true},
    %stem.1.bias: tensor<6xf32> {jax.buffer_donor = true},
    %stages.0.blocks.0.conv_dw.weight: tensor<6x1x7x7xf32> {jax.buffer_donor = true},
    %stages.0.blocks.0.conv_dw.bias: tensor<6xf32> {jax.buffer_donor = true},
    %stages.0.blocks.0.norm.weight: tensor<6xf32> {jax.buffer_donor = true},
    %stages.0.blocks.0.norm.bias: tensor<6xf32> {jax.buffer_donor = true},
    %stages.0.blocks.0.mlp.fc1.weight: tensor<24x6xf32> {jax.buffer_donor = true},
    %stages.0.blocks.0.mlp.fc1.bias: tensor<24xf32> {jax.buffer_donor = true},
    %stages.0.blocks.0.mlp.fc2.weight: tensor<6x24xf32> {jax.buffer_donor = true},
    %stages.0.blocks.0.mlp.fc2.bias: tensor<6xf32> {jax.buffer_donor = true},
    %stages.0.blocks.0.gamma: tensor<6xf32> {jax.buffer_donor = true},
    %stages.1.downsample.0.weight: tensor<6xf32> {jax.buffer_donor = true},
    %stages.1.downsample.0.bias: tensor<6xf32> {jax.buffer_donor = true},
    %stages.1.downsample.1.weight: tensor<10x6x2x2xf32> {jax.buffer_donor = true},
    %stages.1.downsample.1.bias: tensor<10xf32> {jax.buffer_donor = true},
    %stages.1.blocks.0.conv_dw.weight: tensor<10x1x7x7xf32> {jax.buffer_donor = true},
    %stages.1.blocks.0.conv_dw.bias: tensor<10xf32> {jax.buffer_donor = true},
    %stages.1.blocks.0.norm.weight: tensor<10xf32> {jax.buffer_donor = true},
    %stages.1.blocks.0.norm.bias: tensor<10xf32> {jax.buffer_donor = true},
    %stages.1.blocks.0.mlp.fc1.weight: tensor<40x10xf32> {jax.buffer_donor = true},
    %stages.1.blocks.0.mlp.fc1.bias: tensor<40xf32> {jax.buffer_donor = true},
    %stages.1.blocks.0.mlp.fc2.weight: tensor<10x40xf32> {jax.buffer_donor = true},
    %stages.1.blocks.0.mlp.fc2.bias: tensor<10xf32> {jax.buffer_donor = true},
    %stages.1.blocks.0.gamma: tensor<10xf32> {jax.buffer_donor = true},
    %stages.2.downsample.0.weight: tensor<10xf32> {jax.buffer_donor = true},
    %stages.2.downsample.0.bias: tensor<10xf32> {jax.buffer_donor = true},
    %stages.2.downsample.1.weight: tensor<14x10x2x2xf32> {jax.buffer_donor = true},
    %stages.2.downsample.1.bias: tensor<14xf32> {jax.buffer_donor = true},
    %stages.2.blocks.0.conv_dw.weight: tensor<14x1x7x7xf32> {jax.buffer_donor = true},
    %stages.2.blocks.0.conv_dw.bias: tensor<14xf32> {jax.buffer_donor = true},
    %stages.2.blocks.0.norm.weight: tensor<14xf32> {jax.buffer_donor = true},
    %stages.2.blocks.0.norm.bias: tensor<14xf32> {jax.buffer_donor = true},
    %stages.2.blocks.0.mlp.fc1.weight: tensor<56x14xf32> {jax.buffer_donor = true},
    %stages.2.blocks.0.mlp.fc1.bias: tensor<56xf32> {jax.buffer_donor = true},
    %stages.2.blocks.0.mlp.fc2.weight: tensor<14x56xf32> {jax.buffer_donor = true},
    %stages.2.blocks.0.mlp.fc2.bias: tensor<14xf32> {jax.buffer_donor = true},
    %stages.2.blocks.0.gamma: tensor<14xf32> {jax.buffer_donor = true},
    %stages.2.blocks.1.conv_dw.weight: tensor<14x1x7x7xf32> {jax.buffer_donor = true},
    %stages.2.blocks.1.conv_dw.bias: tensor<14xf32> {jax.buffer_donor = true},
    %stages.2.blocks.1.norm.weight: tensor<14xf32> {jax.buffer_donor = true},
    %stages.2.blocks.1.norm.bias: tensor<14xf32> {jax.buffer_donor = true},
    %stages.2.blocks.1.mlp.fc1.weight: tensor<56x14xf32> {jax.buffer_donor = true},
    %stages.2.blocks.1.mlp.fc1.bias: tensor<56xf32> {jax.buffer_donor = true},
    %stages.2.blocks.1.mlp.fc2.weight: tensor<14x56xf32> {jax.buffer_donor = true},
    %stages.2.blocks.1.mlp.fc2.bias: tensor<14xf32> {jax.buffer_donor = true},
    %stages.2.blocks.1.gamma: tensor<14xf32> {jax.buffer_donor = true},
    %stages.3.downsample.0.weight: tensor<14xf32> {jax.buffer_donor = true},
    %stages.3.downsample.0.bias: tensor<14xf32> {jax.buffer_donor = true},
    %stages.3.downsample.1.weight: tensor<18x14x2x2xf32> {jax.buffer_donor = true},
    %stages.3.downsample.1.bias: tensor<18xf32> {jax.buffer_donor = true},
    %stages.3.blocks.0.conv_dw.weight: tensor<18x1x7x7xf32> {jax.buffer_donor = true},
    %stages.3.blocks.0.conv_dw.bias: tensor<18xf32> {jax.buffer_donor = true},
    %stages.3.blocks.0.norm.weight: tensor<18xf32> {jax.buffer_donor = true},
    %stages.3.blocks.0.norm.bias: tensor<18xf32> {jax.buffer_donor = true},
    %stages.3.blocks.0.mlp.fc1.weight: tensor<72x18xf32> {jax.buffer_donor = true},
    %stages.3.blocks.0.mlp.fc1.bias: tensor<72xf32> {jax.buffer_donor = true},
    %stages.3.blocks.0.mlp.fc2.weight: tensor<18x72xf32> {jax.buffer_donor = true},
    %stages.3.blocks.0.mlp.fc2.bias: tensor<18xf32> {jax.buffer_donor = true},
    %stages.3.blocks.0.gamma: tensor<18xf32> {jax.buffer_donor = true},
    %head.norm.weight: tensor<18xf32> {jax.buffer_donor = true},
    %head.norm.bias: tensor<18xf32> {jax.buffer_donor = true},
    %head.fc.weight: tensor<11x18xf32> {jax.buffer_donor = true},
    %head.fc.bias: tensor<11xf32> {jax.buffer_donor = true},
    %stages.0.blocks.0.drop_path: tensor<5xf32>,
    %stages.1.blocks.0.drop_path: tensor<5xf32>,
    %stages.2.blocks.0.drop_path: tensor<5xf32>,
    %stages.2.blocks.1.drop_path: tensor<5xf32>,
    %stages.3.blocks.0.drop_path: tensor<5xf32>,
    %head.drop: tensor<5x18xf32>,
    %labels: tensor<5xi32>,
    %lr: tensor<f32>,
    %weight_decay: tensor<f32>,
    %step: tensor<i32> {jax.buffer_donor = true},
    %adamw.m.stem.0.weight: tensor<6x3x4x4xf32> {jax.buffer_donor = true},
    %adamw.v.stem.0.weight: tensor<6x3x4x4xf32> {jax.buffer_donor = true},
    %adamw.m.stem.0.bias: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.v.stem.0.bias: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.m.stem.1.weight: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.v.stem.1.weight: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.m.stem.1.bias: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.v.stem.1.bias: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.m.stages.0.blocks.0.conv_dw.weight: tensor<6x1x7x7xf32> {jax.buffer_donor = true},
    %adamw.v.stages.0.blocks.0.conv_dw.weight: tensor<6x1x7x7xf32> {jax.buffer_donor = true},
    %adamw.m.stages.0.blocks.0.conv_dw.bias: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.v.stages.0.blocks.0.conv_dw.bias: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.m.stages.0.blocks.0.norm.weight: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.v.stages.0.blocks.0.norm.weight: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.m.stages.0.blocks.0.norm.bias: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.v.stages.0.blocks.0.norm.bias: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.m.stages.0.blocks.0.mlp.fc1.weight: tensor<24x6xf32> {jax.buffer_donor = true},
    %adamw.v.stages.0.blocks.0.mlp.fc1.weight: tensor<24x6xf32> {jax.buffer_donor = true},
    %adamw.m.stages.0.blocks.0.mlp.fc1.bias: tensor<24xf32> {jax.buffer_donor = true},
    %adamw.v.stages.0.blocks.0.mlp.fc1.bias: tensor<24xf32> {jax.buffer_donor = true},
    %adamw.m.stages.0.blocks.0.mlp.fc2.weight: tensor<6x24xf32> {jax.buffer_donor = true},
    %adamw.v.stages.0.blocks.0.mlp.fc2.weight: tensor<6x24xf32> {jax.buffer_donor = true},
    %adamw.m.stages.0.blocks.0.mlp.fc2.bias: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.v.stages.0.blocks.0.mlp.fc2.bias: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.m.stages.0.blocks.0.gamma: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.v.stages.0.blocks.0.gamma: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.m.stages.1.downsample.0.weight: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.v.stages.1.downsample.0.weight: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.m.stages.1.downsample.0.bias: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.v.stages.1.downsample.0.bias: tensor<6xf32> {jax.buffer_donor = true},
    %adamw.m.stages.1.downsample.1.weight: tensor<10x6x2x2xf32> {jax.buffer_donor = true},
    %adamw.v.stages.1.downsample.1.weight: tensor<10x6x2x2xf32> {jax.buffer_donor = true},
    %adamw.m.stages.1.downsample.1.bias: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.v.stages.1.downsample.1.bias: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.m.stages.1.blocks.0.conv_dw.weight: tensor<10x1x7x7xf32> {jax.buffer_donor = true},
    %adamw.v.stages.1.blocks.0.conv_dw.weight: tensor<10x1x7x7xf32> {jax.buffer_donor = true},
    %adamw.m.stages.1.blocks.0.conv_dw.bias: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.v.stages.1.blocks.0.conv_dw.bias: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.m.stages.1.blocks.0.norm.weight: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.v.stages.1.blocks.0.norm.weight: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.m.stages.1.blocks.0.norm.bias: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.v.stages.1.blocks.0.norm.bias: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.m.stages.1.blocks.0.mlp.fc1.weight: tensor<40x10xf32> {jax.buffer_donor = true},
    %adamw.v.stages.1.blocks.0.mlp.fc1.weight: tensor<40x10xf32> {jax.buffer_donor = true},
    %adamw.m.stages.1.blocks.0.mlp.fc1.bias: tensor<40xf32> {jax.buffer_donor = true},
    %adamw.v.stages.1.blocks.0.mlp.fc1.bias: tensor<40xf32> {jax.buffer_donor = true},
    %adamw.m.stages.1.blocks.0.mlp.fc2.weight: tensor<10x40xf32> {jax.buffer_donor = true},
    %adamw.v.stages.1.blocks.0.mlp.fc2.weight: tensor<10x40xf32> {jax.buffer_donor = true},
    %adamw.m.stages.1.blocks.0.mlp.fc2.bias: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.v.stages.1.blocks.0.mlp.fc2.bias: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.m.stages.1.blocks.0.gamma: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.v.stages.1.blocks.0.gamma: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.downsample.0.weight: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.downsample.0.weight: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.downsample.0.bias: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.downsample.0.bias: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.downsample.1.weight: tensor<14x10x2x2xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.downsample.1.weight: tensor<14x10x2x2xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.downsample.1.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.downsample.1.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.0.conv_dw.weight: tensor<14x1x7x7xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.0.conv_dw.weight: tensor<14x1x7x7xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.0.conv_dw.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.0.conv_dw.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.0.norm.weight: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.0.norm.weight: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.0.norm.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.0.norm.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.0.mlp.fc1.weight: tensor<56x14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.0.mlp.fc1.weight: tensor<56x14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.0.mlp.fc1.bias: tensor<56xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.0.mlp.fc1.bias: tensor<56xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.0.mlp.fc2.weight: tensor<14x56xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.0.mlp.fc2.weight: tensor<14x56xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.0.mlp.fc2.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.0.mlp.fc2.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.0.gamma: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.0.gamma: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.1.conv_dw.weight: tensor<14x1x7x7xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.1.conv_dw.weight: tensor<14x1x7x7xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.1.conv_dw.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.1.conv_dw.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.1.norm.weight: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.1.norm.weight: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.1.norm.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.1.norm.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.1.mlp.fc1.weight: tensor<56x14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.1.mlp.fc1.weight: tensor<56x14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.1.mlp.fc1.bias: tensor<56xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.1.mlp.fc1.bias: tensor<56xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.1.mlp.fc2.weight: tensor<14x56xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.1.mlp.fc2.weight: tensor<14x56xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.1.mlp.fc2.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.1.mlp.fc2.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.2.blocks.1.gamma: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.2.blocks.1.gamma: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.3.downsample.0.weight: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.3.downsample.0.weight: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.3.downsample.0.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.v.stages.3.downsample.0.bias: tensor<14xf32> {jax.buffer_donor = true},
    %adamw.m.stages.3.downsample.1.weight: tensor<18x14x2x2xf32> {jax.buffer_donor = true},
    %adamw.v.stages.3.downsample.1.weight: tensor<18x14x2x2xf32> {jax.buffer_donor = true},
    %adamw.m.stages.3.downsample.1.bias: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.v.stages.3.downsample.1.bias: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.m.stages.3.blocks.0.conv_dw.weight: tensor<18x1x7x7xf32> {jax.buffer_donor = true},
    %adamw.v.stages.3.blocks.0.conv_dw.weight: tensor<18x1x7x7xf32> {jax.buffer_donor = true},
    %adamw.m.stages.3.blocks.0.conv_dw.bias: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.v.stages.3.blocks.0.conv_dw.bias: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.m.stages.3.blocks.0.norm.weight: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.v.stages.3.blocks.0.norm.weight: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.m.stages.3.blocks.0.norm.bias: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.v.stages.3.blocks.0.norm.bias: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.m.stages.3.blocks.0.mlp.fc1.weight: tensor<72x18xf32> {jax.buffer_donor = true},
    %adamw.v.stages.3.blocks.0.mlp.fc1.weight: tensor<72x18xf32> {jax.buffer_donor = true},
    %adamw.m.stages.3.blocks.0.mlp.fc1.bias: tensor<72xf32> {jax.buffer_donor = true},
    %adamw.v.stages.3.blocks.0.mlp.fc1.bias: tensor<72xf32> {jax.buffer_donor = true},
    %adamw.m.stages.3.blocks.0.mlp.fc2.weight: tensor<18x72xf32> {jax.buffer_donor = true},
    %adamw.v.stages.3.blocks.0.mlp.fc2.weight: tensor<18x72xf32> {jax.buffer_donor = true},
    %adamw.m.stages.3.blocks.0.mlp.fc2.bias: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.v.stages.3.blocks.0.mlp.fc2.bias: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.m.stages.3.blocks.0.gamma: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.v.stages.3.blocks.0.gamma: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.m.head.norm.weight: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.v.head.norm.weight: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.m.head.norm.bias: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.v.head.norm.bias: tensor<18xf32> {jax.buffer_donor = true},
    %adamw.m.head.fc.weight: tensor<11x18xf32> {jax.buffer_donor = true},
    %adamw.v.head.fc.weight: tensor<11x18xf32> {jax.buffer_donor = true},
    %adamw.m.head.fc.bias: tensor<11xf32> {jax.buffer_donor = true},
    %adamw.v.head.fc.bias: tensor<11xf32> {jax.buffer_donor = true}
  ) -> (
    tensor<f32>,
    tensor<i32>,
    tensor<f32>,
    tensor<f32>,
    tensor<6x3x4x4xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6x1x7x7xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<24x6xf32>,
    tensor<24xf32>,
    tensor<6x24xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<10x6x2x2xf32>,
    tensor<10xf32>,
    tensor<10x1x7x7xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<40x10xf32>,
    tensor<40xf32>,
    tensor<10x40xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<14x10x2x2xf32>,
    tensor<14xf32>,
    tensor<14x1x7x7xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<56x14xf32>,
    tensor<56xf32>,
    tensor<14x56xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14x1x7x7xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<56x14xf32>,
    tensor<56xf32>,
    tensor<14x56xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<18x14x2x2xf32>,
    tensor<18xf32>,
    tensor<18x1x7x7xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<72x18xf32>,
    tensor<72xf32>,
    tensor<18x72xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<11x18xf32>,
    tensor<11xf32>,
    tensor<i32>,
    tensor<6x3x4x4xf32>,
    tensor<6x3x4x4xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6x1x7x7xf32>,
    tensor<6x1x7x7xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<24x6xf32>,
    tensor<24x6xf32>,
    tensor<24xf32>,
    tensor<24xf32>,
    tensor<6x24xf32>,
    tensor<6x24xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<6xf32>,
    tensor<10x6x2x2xf32>,
    tensor<10x6x2x2xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10x1x7x7xf32>,
    tensor<10x1x7x7xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<40x10xf32>,
    tensor<40x10xf32>,
    tensor<40xf32>,
    tensor<40xf32>,
    tensor<10x40xf32>,
    tensor<10x40xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<10xf32>,
    tensor<14x10x2x2xf32>,
    tensor<14x10x2x2xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14x1x7x7xf32>,
    tensor<14x1x7x7xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<56x14xf32>,
    tensor<56x14xf32>,
    tensor<56xf32>,
    tensor<56xf32>,
    tensor<14x56xf32>,
    tensor<14x56xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14x1x7x7xf32>,
    tensor<14x1x7x7xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<56x14xf32>,
    tensor<56x14xf32>,
    tensor<56xf32>,
    tensor<56xf32>,
    tensor<14x56xf32>,
    tensor<14x56xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<14xf32>,
    tensor<18x14x2x2xf32>,
    tensor<18x14x2x2xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18x1x7x7xf32>,
    tensor<18x1x7x7xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<72x18xf32>,
    tensor<72x18xf32>,
    tensor<72xf32>,
    tensor<72xf32>,
    tensor<18x72xf32>,
    tensor<18x72xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<18xf32>,
    tensor<11x18xf32>,
    tensor<11x18xf32>,
    tensor<11xf32>,
    tensor<11xf32>
  ) {
    %stem.0.slice_0 = stablehlo.slice %images [0:5, 0:76, 0:132, 0:3] : (tensor<5x78x134x3xf32>) -> tensor<5x76x132x3xf32>
    %stem.0.reshape_1 = stablehlo.reshape %stem.0.slice_0 : (tensor<5x76x132x3xf32>) -> tensor<5x19x4x33x4x3xf32>
    %stem.0.transpose_2 = stablehlo.transpose %stem.0.reshape_1, dims = [0, 1, 3, 2, 4, 5] : (tensor<5x19x4x33x4x3xf32>) -> tensor<5x19x33x4x4x3xf32>
    %stem.0.reshape_3 = stablehlo.reshape %stem.0.transpose_2 : (tensor<5x19x33x4x4x3xf32>) -> tensor<3135x48xf32>
    %stem.0.transpose_4 = stablehlo.transpose %stem.0.weight, dims = [0, 2, 3, 1] : (tensor<6x3x4x4xf32>) -> tensor<6x4x4x3xf32>
    %stem.0.reshape_5 = stablehlo.reshape %stem.0.transpose_4 : (tensor<6x4x4x3xf32>) -> tensor<6x48xf32>
    %stem.0.dot_6 = stablehlo.dot_general %stem.0.reshape_3, %stem.0.reshape_5, contracting_dims = [1] x [1] : (tensor<3135x48xf32>, tensor<6x48xf32>) -> tensor<3135x6xf32>
    %stem.0.reshape_7 = stablehlo.reshape %stem.0.dot_6 : (tensor<3135x6xf32>) -> tensor<5x19x33x6xf32>
    %stem.0.bcast_8 = stablehlo.broadcast_in_dim %stem.0.bias, dims = [3] : (tensor<6xf32>) -> tensor<5x19x33x6xf32>
    %stem.0.out = stablehlo.add %stem.0.reshape_7, %stem.0.bcast_8 : tensor<5x19x33x6xf32>
    %stem.1.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stem.1.reduce_1 = stablehlo.reduce(%stem.0.out init: %stem.1.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<5x19x33xf32>
    %stem.1.const_2 = stablehlo.constant dense<6.0> : tensor<5x19x33xf32>
    %stem.1.div_3 = stablehlo.divide %stem.1.reduce_1, %stem.1.const_2 : tensor<5x19x33xf32>
    %stem.1.negate_4 = stablehlo.negate %stem.1.div_3 : tensor<5x19x33xf32>
    %stem.1.bcast_5 = stablehlo.broadcast_in_dim %stem.1.negate_4, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stem.1.add_6 = stablehlo.add %stem.0.out, %stem.1.bcast_5 : tensor<5x19x33x6xf32>
    %stem.1.mul_7 = stablehlo.multiply %stem.1.add_6, %stem.1.add_6 : tensor<5x19x33x6xf32>
    %stem.1.reduce_8 = stablehlo.reduce(%stem.1.mul_7 init: %stem.1.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<5x19x33xf32>
    %stem.1.div_9 = stablehlo.divide %stem.1.reduce_8, %stem.1.const_2 : tensor<5x19x33xf32>
    %stem.1.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x19x33xf32>
    %stem.1.add_11 = stablehlo.add %stem.1.div_9, %stem.1.const_10 : tensor<5x19x33xf32>
    %stem.1.rsqrt_12 = stablehlo.rsqrt %stem.1.add_11 : tensor<5x19x33xf32>
    %stem.1.bcast_13 = stablehlo.broadcast_in_dim %stem.1.div_3, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stem.1.sub_14 = stablehlo.subtract %stem.0.out, %stem.1.bcast_13 : tensor<5x19x33x6xf32>
    %stem.1.bcast_15 = stablehlo.broadcast_in_dim %stem.1.rsqrt_12, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stem.1.mul_16 = stablehlo.multiply %stem.1.sub_14, %stem.1.bcast_15 : tensor<5x19x33x6xf32>
    %stem.1.bcast_17 = stablehlo.broadcast_in_dim %stem.1.weight, dims = [3] : (tensor<6xf32>) -> tensor<5x19x33x6xf32>
    %stem.1.mul_18 = stablehlo.multiply %stem.1.mul_16, %stem.1.bcast_17 : tensor<5x19x33x6xf32>
    %stem.1.bcast_19 = stablehlo.broadcast_in_dim %stem.1.bias, dims = [3] : (tensor<6xf32>) -> tensor<5x19x33x6xf32>
    %stem.1.out = stablehlo.add %stem.1.mul_18, %stem.1.bcast_19 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.conv_dw.transpose_0 = stablehlo.transpose %stages.0.blocks.0.conv_dw.weight, dims = [2, 3, 1, 0] : (tensor<6x1x7x7xf32>) -> tensor<7x7x1x6xf32>
    %stages.0.blocks.0.conv_dw.compare_1 = stablehlo.compare EQ, %stages.0.blocks.0.conv_dw.transpose_0, %stages.0.blocks.0.conv_dw.transpose_0 : (tensor<7x7x1x6xf32>, tensor<7x7x1x6xf32>) -> tensor<7x7x1x6xi1>
    %stages.0.blocks.0.conv_dw.const_2 = stablehlo.constant dense<0x7FC00000> : tensor<7x7x1x6xf32>
    %stages.0.blocks.0.conv_dw.select_3 = stablehlo.select %stages.0.blocks.0.conv_dw.compare_1, %stages.0.blocks.0.conv_dw.transpose_0, %stages.0.blocks.0.conv_dw.const_2 : tensor<7x7x1x6xi1>, tensor<7x7x1x6xf32>
    %stages.0.blocks.0.conv_dw.conv_4 = stablehlo.convolution(%stem.1.out, %stages.0.blocks.0.conv_dw.select_3) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 1 : i64, feature_group_count = 6 : i64} : (tensor<5x19x33x6xf32>, tensor<7x7x1x6xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.conv_dw.bcast_5 = stablehlo.broadcast_in_dim %stages.0.blocks.0.conv_dw.bias, dims = [3] : (tensor<6xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.conv_dw.out = stablehlo.add %stages.0.blocks.0.conv_dw.conv_4, %stages.0.blocks.0.conv_dw.bcast_5 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.norm.reduce_1 = stablehlo.reduce(%stages.0.blocks.0.conv_dw.out init: %stages.0.blocks.0.norm.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.const_2 = stablehlo.constant dense<6.0> : tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.div_3 = stablehlo.divide %stages.0.blocks.0.norm.reduce_1, %stages.0.blocks.0.norm.const_2 : tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.negate_4 = stablehlo.negate %stages.0.blocks.0.norm.div_3 : tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.bcast_5 = stablehlo.broadcast_in_dim %stages.0.blocks.0.norm.negate_4, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.add_6 = stablehlo.add %stages.0.blocks.0.conv_dw.out, %stages.0.blocks.0.norm.bcast_5 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.mul_7 = stablehlo.multiply %stages.0.blocks.0.norm.add_6, %stages.0.blocks.0.norm.add_6 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.reduce_8 = stablehlo.reduce(%stages.0.blocks.0.norm.mul_7 init: %stages.0.blocks.0.norm.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.div_9 = stablehlo.divide %stages.0.blocks.0.norm.reduce_8, %stages.0.blocks.0.norm.const_2 : tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.add_11 = stablehlo.add %stages.0.blocks.0.norm.div_9, %stages.0.blocks.0.norm.const_10 : tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.rsqrt_12 = stablehlo.rsqrt %stages.0.blocks.0.norm.add_11 : tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.bcast_13 = stablehlo.broadcast_in_dim %stages.0.blocks.0.norm.div_3, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.sub_14 = stablehlo.subtract %stages.0.blocks.0.conv_dw.out, %stages.0.blocks.0.norm.bcast_13 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.bcast_15 = stablehlo.broadcast_in_dim %stages.0.blocks.0.norm.rsqrt_12, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.mul_16 = stablehlo.multiply %stages.0.blocks.0.norm.sub_14, %stages.0.blocks.0.norm.bcast_15 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.bcast_17 = stablehlo.broadcast_in_dim %stages.0.blocks.0.norm.weight, dims = [3] : (tensor<6xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.mul_18 = stablehlo.multiply %stages.0.blocks.0.norm.mul_16, %stages.0.blocks.0.norm.bcast_17 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.bcast_19 = stablehlo.broadcast_in_dim %stages.0.blocks.0.norm.bias, dims = [3] : (tensor<6xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.out = stablehlo.add %stages.0.blocks.0.norm.mul_18, %stages.0.blocks.0.norm.bcast_19 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.mlp.fc1.reshape_0 = stablehlo.reshape %stages.0.blocks.0.norm.out : (tensor<5x19x33x6xf32>) -> tensor<3135x6xf32>
    %stages.0.blocks.0.mlp.fc1.dot_1 = stablehlo.dot_general %stages.0.blocks.0.mlp.fc1.reshape_0, %stages.0.blocks.0.mlp.fc1.weight, contracting_dims = [1] x [1] : (tensor<3135x6xf32>, tensor<24x6xf32>) -> tensor<3135x24xf32>
    %stages.0.blocks.0.mlp.fc1.compare_2 = stablehlo.compare EQ, %stages.0.blocks.0.mlp.fc1.dot_1, %stages.0.blocks.0.mlp.fc1.dot_1 : (tensor<3135x24xf32>, tensor<3135x24xf32>) -> tensor<3135x24xi1>
    %stages.0.blocks.0.mlp.fc1.const_3 = stablehlo.constant dense<0x7FC00000> : tensor<3135x24xf32>
    %stages.0.blocks.0.mlp.fc1.select_4 = stablehlo.select %stages.0.blocks.0.mlp.fc1.compare_2, %stages.0.blocks.0.mlp.fc1.dot_1, %stages.0.blocks.0.mlp.fc1.const_3 : tensor<3135x24xi1>, tensor<3135x24xf32>
    %stages.0.blocks.0.mlp.fc1.reshape_5 = stablehlo.reshape %stages.0.blocks.0.mlp.fc1.select_4 : (tensor<3135x24xf32>) -> tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.fc1.bcast_6 = stablehlo.broadcast_in_dim %stages.0.blocks.0.mlp.fc1.bias, dims = [3] : (tensor<24xf32>) -> tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.fc1.out = stablehlo.add %stages.0.blocks.0.mlp.fc1.reshape_5, %stages.0.blocks.0.mlp.fc1.bcast_6 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_1 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.out, %stages.0.blocks.0.mlp.act.const_0 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_2 = stablehlo.multiply %stages.0.blocks.0.mlp.act.mul_1, %stages.0.blocks.0.mlp.act.mul_1 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_4 = stablehlo.multiply %stages.0.blocks.0.mlp.act.const_3, %stages.0.blocks.0.mlp.act.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.add_6 = stablehlo.add %stages.0.blocks.0.mlp.act.mul_4, %stages.0.blocks.0.mlp.act.const_5 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_7 = stablehlo.multiply %stages.0.blocks.0.mlp.act.add_6, %stages.0.blocks.0.mlp.act.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.add_9 = stablehlo.add %stages.0.blocks.0.mlp.act.mul_7, %stages.0.blocks.0.mlp.act.const_8 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_10 = stablehlo.multiply %stages.0.blocks.0.mlp.act.add_9, %stages.0.blocks.0.mlp.act.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.add_12 = stablehlo.add %stages.0.blocks.0.mlp.act.mul_10, %stages.0.blocks.0.mlp.act.const_11 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_13 = stablehlo.multiply %stages.0.blocks.0.mlp.act.add_12, %stages.0.blocks.0.mlp.act.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.add_15 = stablehlo.add %stages.0.blocks.0.mlp.act.mul_13, %stages.0.blocks.0.mlp.act.const_14 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_16 = stablehlo.multiply %stages.0.blocks.0.mlp.act.add_15, %stages.0.blocks.0.mlp.act.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.add_18 = stablehlo.add %stages.0.blocks.0.mlp.act.mul_16, %stages.0.blocks.0.mlp.act.const_17 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_19 = stablehlo.multiply %stages.0.blocks.0.mlp.act.mul_1, %stages.0.blocks.0.mlp.act.add_18 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_21 = stablehlo.multiply %stages.0.blocks.0.mlp.act.const_20, %stages.0.blocks.0.mlp.act.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.add_23 = stablehlo.add %stages.0.blocks.0.mlp.act.mul_21, %stages.0.blocks.0.mlp.act.const_22 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_24 = stablehlo.multiply %stages.0.blocks.0.mlp.act.add_23, %stages.0.blocks.0.mlp.act.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.add_26 = stablehlo.add %stages.0.blocks.0.mlp.act.mul_24, %stages.0.blocks.0.mlp.act.const_25 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_27 = stablehlo.multiply %stages.0.blocks.0.mlp.act.add_26, %stages.0.blocks.0.mlp.act.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.add_29 = stablehlo.add %stages.0.blocks.0.mlp.act.mul_27, %stages.0.blocks.0.mlp.act.const_28 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_30 = stablehlo.multiply %stages.0.blocks.0.mlp.act.add_29, %stages.0.blocks.0.mlp.act.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.add_32 = stablehlo.add %stages.0.blocks.0.mlp.act.mul_30, %stages.0.blocks.0.mlp.act.const_31 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_33 = stablehlo.multiply %stages.0.blocks.0.mlp.act.add_32, %stages.0.blocks.0.mlp.act.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_34 = stablehlo.constant dense<1.0> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.add_35 = stablehlo.add %stages.0.blocks.0.mlp.act.mul_33, %stages.0.blocks.0.mlp.act.const_34 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.div_36 = stablehlo.divide %stages.0.blocks.0.mlp.act.mul_19, %stages.0.blocks.0.mlp.act.add_35 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_37 = stablehlo.constant dense<-1.0> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_38 = stablehlo.constant dense<0.0> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.compare_39 = stablehlo.compare LT, %stages.0.blocks.0.mlp.act.mul_1, %stages.0.blocks.0.mlp.act.const_38 : (tensor<5x19x33x24xf32>, tensor<5x19x33x24xf32>) -> tensor<5x19x33x24xi1>
    %stages.0.blocks.0.mlp.act.select_40 = stablehlo.select %stages.0.blocks.0.mlp.act.compare_39, %stages.0.blocks.0.mlp.act.const_37, %stages.0.blocks.0.mlp.act.const_34 : tensor<5x19x33x24xi1>, tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_41 = stablehlo.constant dense<15.3664> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.compare_42 = stablehlo.compare GE, %stages.0.blocks.0.mlp.act.mul_2, %stages.0.blocks.0.mlp.act.const_41 : (tensor<5x19x33x24xf32>, tensor<5x19x33x24xf32>) -> tensor<5x19x33x24xi1>
    %stages.0.blocks.0.mlp.act.select_43 = stablehlo.select %stages.0.blocks.0.mlp.act.compare_42, %stages.0.blocks.0.mlp.act.select_40, %stages.0.blocks.0.mlp.act.div_36 : tensor<5x19x33x24xi1>, tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.const_44 = stablehlo.constant dense<0.5> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.mul_45 = stablehlo.multiply %stages.0.blocks.0.mlp.act.select_43, %stages.0.blocks.0.mlp.act.const_44 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.add_46 = stablehlo.add %stages.0.blocks.0.mlp.act.mul_45, %stages.0.blocks.0.mlp.act.const_44 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.out = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.out, %stages.0.blocks.0.mlp.act.add_46 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.fc2.reshape_0 = stablehlo.reshape %stages.0.blocks.0.mlp.act.out : (tensor<5x19x33x24xf32>) -> tensor<3135x24xf32>
    %stages.0.blocks.0.mlp.fc2.dot_1 = stablehlo.dot_general %stages.0.blocks.0.mlp.fc2.reshape_0, %stages.0.blocks.0.mlp.fc2.weight, contracting_dims = [1] x [1] : (tensor<3135x24xf32>, tensor<6x24xf32>) -> tensor<3135x6xf32>
    %stages.0.blocks.0.mlp.fc2.reshape_2 = stablehlo.reshape %stages.0.blocks.0.mlp.fc2.dot_1 : (tensor<3135x6xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.mlp.fc2.bcast_3 = stablehlo.broadcast_in_dim %stages.0.blocks.0.mlp.fc2.bias, dims = [3] : (tensor<6xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.mlp.fc2.out = stablehlo.add %stages.0.blocks.0.mlp.fc2.reshape_2, %stages.0.blocks.0.mlp.fc2.bcast_3 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.bcast_0 = stablehlo.broadcast_in_dim %stages.0.blocks.0.gamma, dims = [3] : (tensor<6xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.bcast_1 = stablehlo.broadcast_in_dim %stages.0.blocks.0.drop_path, dims = [0] : (tensor<5xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.mul_2 = stablehlo.multiply %stages.0.blocks.0.mlp.fc2.out, %stages.0.blocks.0.bcast_1 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.mul_3 = stablehlo.multiply %stages.0.blocks.0.mul_2, %stages.0.blocks.0.bcast_0 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.out = stablehlo.add %stem.1.out, %stages.0.blocks.0.mul_3 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.downsample.0.reduce_1 = stablehlo.reduce(%stages.0.blocks.0.out init: %stages.1.downsample.0.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<5x19x33xf32>
    %stages.1.downsample.0.const_2 = stablehlo.constant dense<6.0> : tensor<5x19x33xf32>
    %stages.1.downsample.0.div_3 = stablehlo.divide %stages.1.downsample.0.reduce_1, %stages.1.downsample.0.const_2 : tensor<5x19x33xf32>
    %stages.1.downsample.0.negate_4 = stablehlo.negate %stages.1.downsample.0.div_3 : tensor<5x19x33xf32>
    %stages.1.downsample.0.bcast_5 = stablehlo.broadcast_in_dim %stages.1.downsample.0.negate_4, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.1.downsample.0.add_6 = stablehlo.add %stages.0.blocks.0.out, %stages.1.downsample.0.bcast_5 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.mul_7 = stablehlo.multiply %stages.1.downsample.0.add_6, %stages.1.downsample.0.add_6 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.reduce_8 = stablehlo.reduce(%stages.1.downsample.0.mul_7 init: %stages.1.downsample.0.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<5x19x33xf32>
    %stages.1.downsample.0.div_9 = stablehlo.divide %stages.1.downsample.0.reduce_8, %stages.1.downsample.0.const_2 : tensor<5x19x33xf32>
    %stages.1.downsample.0.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x19x33xf32>
    %stages.1.downsample.0.add_11 = stablehlo.add %stages.1.downsample.0.div_9, %stages.1.downsample.0.const_10 : tensor<5x19x33xf32>
    %stages.1.downsample.0.rsqrt_12 = stablehlo.rsqrt %stages.1.downsample.0.add_11 : tensor<5x19x33xf32>
    %stages.1.downsample.0.bcast_13 = stablehlo.broadcast_in_dim %stages.1.downsample.0.div_3, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.1.downsample.0.sub_14 = stablehlo.subtract %stages.0.blocks.0.out, %stages.1.downsample.0.bcast_13 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.bcast_15 = stablehlo.broadcast_in_dim %stages.1.downsample.0.rsqrt_12, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.1.downsample.0.mul_16 = stablehlo.multiply %stages.1.downsample.0.sub_14, %stages.1.downsample.0.bcast_15 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.bcast_17 = stablehlo.broadcast_in_dim %stages.1.downsample.0.weight, dims = [3] : (tensor<6xf32>) -> tensor<5x19x33x6xf32>
    %stages.1.downsample.0.mul_18 = stablehlo.multiply %stages.1.downsample.0.mul_16, %stages.1.downsample.0.bcast_17 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.bcast_19 = stablehlo.broadcast_in_dim %stages.1.downsample.0.bias, dims = [3] : (tensor<6xf32>) -> tensor<5x19x33x6xf32>
    %stages.1.downsample.0.out = stablehlo.add %stages.1.downsample.0.mul_18, %stages.1.downsample.0.bcast_19 : tensor<5x19x33x6xf32>
    %stages.1.downsample.1.slice_0 = stablehlo.slice %stages.1.downsample.0.out [0:5, 0:18, 0:32, 0:6] : (tensor<5x19x33x6xf32>) -> tensor<5x18x32x6xf32>
    %stages.1.downsample.1.reshape_1 = stablehlo.reshape %stages.1.downsample.1.slice_0 : (tensor<5x18x32x6xf32>) -> tensor<5x9x2x16x2x6xf32>
    %stages.1.downsample.1.transpose_2 = stablehlo.transpose %stages.1.downsample.1.reshape_1, dims = [0, 1, 3, 2, 4, 5] : (tensor<5x9x2x16x2x6xf32>) -> tensor<5x9x16x2x2x6xf32>
    %stages.1.downsample.1.reshape_3 = stablehlo.reshape %stages.1.downsample.1.transpose_2 : (tensor<5x9x16x2x2x6xf32>) -> tensor<720x24xf32>
    %stages.1.downsample.1.transpose_4 = stablehlo.transpose %stages.1.downsample.1.weight, dims = [0, 2, 3, 1] : (tensor<10x6x2x2xf32>) -> tensor<10x2x2x6xf32>
    %stages.1.downsample.1.reshape_5 = stablehlo.reshape %stages.1.downsample.1.transpose_4 : (tensor<10x2x2x6xf32>) -> tensor<10x24xf32>
    %stages.1.downsample.1.dot_6 = stablehlo.dot_general %stages.1.downsample.1.reshape_3, %stages.1.downsample.1.reshape_5, contracting_dims = [1] x [1] : (tensor<720x24xf32>, tensor<10x24xf32>) -> tensor<720x10xf32>
    %stages.1.downsample.1.reshape_7 = stablehlo.reshape %stages.1.downsample.1.dot_6 : (tensor<720x10xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.downsample.1.bcast_8 = stablehlo.broadcast_in_dim %stages.1.downsample.1.bias, dims = [3] : (tensor<10xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.downsample.1.out = stablehlo.add %stages.1.downsample.1.reshape_7, %stages.1.downsample.1.bcast_8 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.conv_dw.transpose_0 = stablehlo.transpose %stages.1.blocks.0.conv_dw.weight, dims = [2, 3, 1, 0] : (tensor<10x1x7x7xf32>) -> tensor<7x7x1x10xf32>
    %stages.1.blocks.0.conv_dw.compare_1 = stablehlo.compare EQ, %stages.1.blocks.0.conv_dw.transpose_0, %stages.1.blocks.0.conv_dw.transpose_0 : (tensor<7x7x1x10xf32>, tensor<7x7x1x10xf32>) -> tensor<7x7x1x10xi1>
    %stages.1.blocks.0.conv_dw.const_2 = stablehlo.constant dense<0x7FC00000> : tensor<7x7x1x10xf32>
    %stages.1.blocks.0.conv_dw.select_3 = stablehlo.select %stages.1.blocks.0.conv_dw.compare_1, %stages.1.blocks.0.conv_dw.transpose_0, %stages.1.blocks.0.conv_dw.const_2 : tensor<7x7x1x10xi1>, tensor<7x7x1x10xf32>
    %stages.1.blocks.0.conv_dw.conv_4 = stablehlo.convolution(%stages.1.downsample.1.out, %stages.1.blocks.0.conv_dw.select_3) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 1 : i64, feature_group_count = 10 : i64} : (tensor<5x9x16x10xf32>, tensor<7x7x1x10xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.conv_dw.bcast_5 = stablehlo.broadcast_in_dim %stages.1.blocks.0.conv_dw.bias, dims = [3] : (tensor<10xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.conv_dw.out = stablehlo.add %stages.1.blocks.0.conv_dw.conv_4, %stages.1.blocks.0.conv_dw.bcast_5 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.norm.reduce_1 = stablehlo.reduce(%stages.1.blocks.0.conv_dw.out init: %stages.1.blocks.0.norm.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.const_2 = stablehlo.constant dense<10.0> : tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.div_3 = stablehlo.divide %stages.1.blocks.0.norm.reduce_1, %stages.1.blocks.0.norm.const_2 : tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.negate_4 = stablehlo.negate %stages.1.blocks.0.norm.div_3 : tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.bcast_5 = stablehlo.broadcast_in_dim %stages.1.blocks.0.norm.negate_4, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.add_6 = stablehlo.add %stages.1.blocks.0.conv_dw.out, %stages.1.blocks.0.norm.bcast_5 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.mul_7 = stablehlo.multiply %stages.1.blocks.0.norm.add_6, %stages.1.blocks.0.norm.add_6 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.reduce_8 = stablehlo.reduce(%stages.1.blocks.0.norm.mul_7 init: %stages.1.blocks.0.norm.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.div_9 = stablehlo.divide %stages.1.blocks.0.norm.reduce_8, %stages.1.blocks.0.norm.const_2 : tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.add_11 = stablehlo.add %stages.1.blocks.0.norm.div_9, %stages.1.blocks.0.norm.const_10 : tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.rsqrt_12 = stablehlo.rsqrt %stages.1.blocks.0.norm.add_11 : tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.bcast_13 = stablehlo.broadcast_in_dim %stages.1.blocks.0.norm.div_3, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.sub_14 = stablehlo.subtract %stages.1.blocks.0.conv_dw.out, %stages.1.blocks.0.norm.bcast_13 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.bcast_15 = stablehlo.broadcast_in_dim %stages.1.blocks.0.norm.rsqrt_12, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.mul_16 = stablehlo.multiply %stages.1.blocks.0.norm.sub_14, %stages.1.blocks.0.norm.bcast_15 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.bcast_17 = stablehlo.broadcast_in_dim %stages.1.blocks.0.norm.weight, dims = [3] : (tensor<10xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.mul_18 = stablehlo.multiply %stages.1.blocks.0.norm.mul_16, %stages.1.blocks.0.norm.bcast_17 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.bcast_19 = stablehlo.broadcast_in_dim %stages.1.blocks.0.norm.bias, dims = [3] : (tensor<10xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.out = stablehlo.add %stages.1.blocks.0.norm.mul_18, %stages.1.blocks.0.norm.bcast_19 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.mlp.fc1.reshape_0 = stablehlo.reshape %stages.1.blocks.0.norm.out : (tensor<5x9x16x10xf32>) -> tensor<720x10xf32>
    %stages.1.blocks.0.mlp.fc1.dot_1 = stablehlo.dot_general %stages.1.blocks.0.mlp.fc1.reshape_0, %stages.1.blocks.0.mlp.fc1.weight, contracting_dims = [1] x [1] : (tensor<720x10xf32>, tensor<40x10xf32>) -> tensor<720x40xf32>
    %stages.1.blocks.0.mlp.fc1.compare_2 = stablehlo.compare EQ, %stages.1.blocks.0.mlp.fc1.dot_1, %stages.1.blocks.0.mlp.fc1.dot_1 : (tensor<720x40xf32>, tensor<720x40xf32>) -> tensor<720x40xi1>
    %stages.1.blocks.0.mlp.fc1.const_3 = stablehlo.constant dense<0x7FC00000> : tensor<720x40xf32>
    %stages.1.blocks.0.mlp.fc1.select_4 = stablehlo.select %stages.1.blocks.0.mlp.fc1.compare_2, %stages.1.blocks.0.mlp.fc1.dot_1, %stages.1.blocks.0.mlp.fc1.const_3 : tensor<720x40xi1>, tensor<720x40xf32>
    %stages.1.blocks.0.mlp.fc1.reshape_5 = stablehlo.reshape %stages.1.blocks.0.mlp.fc1.select_4 : (tensor<720x40xf32>) -> tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.fc1.bcast_6 = stablehlo.broadcast_in_dim %stages.1.blocks.0.mlp.fc1.bias, dims = [3] : (tensor<40xf32>) -> tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.fc1.out = stablehlo.add %stages.1.blocks.0.mlp.fc1.reshape_5, %stages.1.blocks.0.mlp.fc1.bcast_6 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_1 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.out, %stages.1.blocks.0.mlp.act.const_0 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_2 = stablehlo.multiply %stages.1.blocks.0.mlp.act.mul_1, %stages.1.blocks.0.mlp.act.mul_1 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_4 = stablehlo.multiply %stages.1.blocks.0.mlp.act.const_3, %stages.1.blocks.0.mlp.act.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.add_6 = stablehlo.add %stages.1.blocks.0.mlp.act.mul_4, %stages.1.blocks.0.mlp.act.const_5 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_7 = stablehlo.multiply %stages.1.blocks.0.mlp.act.add_6, %stages.1.blocks.0.mlp.act.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.add_9 = stablehlo.add %stages.1.blocks.0.mlp.act.mul_7, %stages.1.blocks.0.mlp.act.const_8 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_10 = stablehlo.multiply %stages.1.blocks.0.mlp.act.add_9, %stages.1.blocks.0.mlp.act.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.add_12 = stablehlo.add %stages.1.blocks.0.mlp.act.mul_10, %stages.1.blocks.0.mlp.act.const_11 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_13 = stablehlo.multiply %stages.1.blocks.0.mlp.act.add_12, %stages.1.blocks.0.mlp.act.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.add_15 = stablehlo.add %stages.1.blocks.0.mlp.act.mul_13, %stages.1.blocks.0.mlp.act.const_14 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_16 = stablehlo.multiply %stages.1.blocks.0.mlp.act.add_15, %stages.1.blocks.0.mlp.act.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.add_18 = stablehlo.add %stages.1.blocks.0.mlp.act.mul_16, %stages.1.blocks.0.mlp.act.const_17 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_19 = stablehlo.multiply %stages.1.blocks.0.mlp.act.mul_1, %stages.1.blocks.0.mlp.act.add_18 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_21 = stablehlo.multiply %stages.1.blocks.0.mlp.act.const_20, %stages.1.blocks.0.mlp.act.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.add_23 = stablehlo.add %stages.1.blocks.0.mlp.act.mul_21, %stages.1.blocks.0.mlp.act.const_22 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_24 = stablehlo.multiply %stages.1.blocks.0.mlp.act.add_23, %stages.1.blocks.0.mlp.act.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.add_26 = stablehlo.add %stages.1.blocks.0.mlp.act.mul_24, %stages.1.blocks.0.mlp.act.const_25 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_27 = stablehlo.multiply %stages.1.blocks.0.mlp.act.add_26, %stages.1.blocks.0.mlp.act.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.add_29 = stablehlo.add %stages.1.blocks.0.mlp.act.mul_27, %stages.1.blocks.0.mlp.act.const_28 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_30 = stablehlo.multiply %stages.1.blocks.0.mlp.act.add_29, %stages.1.blocks.0.mlp.act.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.add_32 = stablehlo.add %stages.1.blocks.0.mlp.act.mul_30, %stages.1.blocks.0.mlp.act.const_31 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_33 = stablehlo.multiply %stages.1.blocks.0.mlp.act.add_32, %stages.1.blocks.0.mlp.act.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_34 = stablehlo.constant dense<1.0> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.add_35 = stablehlo.add %stages.1.blocks.0.mlp.act.mul_33, %stages.1.blocks.0.mlp.act.const_34 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.div_36 = stablehlo.divide %stages.1.blocks.0.mlp.act.mul_19, %stages.1.blocks.0.mlp.act.add_35 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_37 = stablehlo.constant dense<-1.0> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_38 = stablehlo.constant dense<0.0> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.compare_39 = stablehlo.compare LT, %stages.1.blocks.0.mlp.act.mul_1, %stages.1.blocks.0.mlp.act.const_38 : (tensor<5x9x16x40xf32>, tensor<5x9x16x40xf32>) -> tensor<5x9x16x40xi1>
    %stages.1.blocks.0.mlp.act.select_40 = stablehlo.select %stages.1.blocks.0.mlp.act.compare_39, %stages.1.blocks.0.mlp.act.const_37, %stages.1.blocks.0.mlp.act.const_34 : tensor<5x9x16x40xi1>, tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_41 = stablehlo.constant dense<15.3664> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.compare_42 = stablehlo.compare GE, %stages.1.blocks.0.mlp.act.mul_2, %stages.1.blocks.0.mlp.act.const_41 : (tensor<5x9x16x40xf32>, tensor<5x9x16x40xf32>) -> tensor<5x9x16x40xi1>
    %stages.1.blocks.0.mlp.act.select_43 = stablehlo.select %stages.1.blocks.0.mlp.act.compare_42, %stages.1.blocks.0.mlp.act.select_40, %stages.1.blocks.0.mlp.act.div_36 : tensor<5x9x16x40xi1>, tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.const_44 = stablehlo.constant dense<0.5> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.mul_45 = stablehlo.multiply %stages.1.blocks.0.mlp.act.select_43, %stages.1.blocks.0.mlp.act.const_44 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.add_46 = stablehlo.add %stages.1.blocks.0.mlp.act.mul_45, %stages.1.blocks.0.mlp.act.const_44 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.out = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.out, %stages.1.blocks.0.mlp.act.add_46 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.fc2.reshape_0 = stablehlo.reshape %stages.1.blocks.0.mlp.act.out : (tensor<5x9x16x40xf32>) -> tensor<720x40xf32>
    %stages.1.blocks.0.mlp.fc2.dot_1 = stablehlo.dot_general %stages.1.blocks.0.mlp.fc2.reshape_0, %stages.1.blocks.0.mlp.fc2.weight, contracting_dims = [1] x [1] : (tensor<720x40xf32>, tensor<10x40xf32>) -> tensor<720x10xf32>
    %stages.1.blocks.0.mlp.fc2.reshape_2 = stablehlo.reshape %stages.1.blocks.0.mlp.fc2.dot_1 : (tensor<720x10xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.mlp.fc2.bcast_3 = stablehlo.broadcast_in_dim %stages.1.blocks.0.mlp.fc2.bias, dims = [3] : (tensor<10xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.mlp.fc2.out = stablehlo.add %stages.1.blocks.0.mlp.fc2.reshape_2, %stages.1.blocks.0.mlp.fc2.bcast_3 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.bcast_0 = stablehlo.broadcast_in_dim %stages.1.blocks.0.gamma, dims = [3] : (tensor<10xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.bcast_1 = stablehlo.broadcast_in_dim %stages.1.blocks.0.drop_path, dims = [0] : (tensor<5xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.mul_2 = stablehlo.multiply %stages.1.blocks.0.mlp.fc2.out, %stages.1.blocks.0.bcast_1 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.mul_3 = stablehlo.multiply %stages.1.blocks.0.mul_2, %stages.1.blocks.0.bcast_0 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.out = stablehlo.add %stages.1.downsample.1.out, %stages.1.blocks.0.mul_3 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.downsample.0.reduce_1 = stablehlo.reduce(%stages.1.blocks.0.out init: %stages.2.downsample.0.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<5x9x16xf32>
    %stages.2.downsample.0.const_2 = stablehlo.constant dense<10.0> : tensor<5x9x16xf32>
    %stages.2.downsample.0.div_3 = stablehlo.divide %stages.2.downsample.0.reduce_1, %stages.2.downsample.0.const_2 : tensor<5x9x16xf32>
    %stages.2.downsample.0.negate_4 = stablehlo.negate %stages.2.downsample.0.div_3 : tensor<5x9x16xf32>
    %stages.2.downsample.0.bcast_5 = stablehlo.broadcast_in_dim %stages.2.downsample.0.negate_4, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.2.downsample.0.add_6 = stablehlo.add %stages.1.blocks.0.out, %stages.2.downsample.0.bcast_5 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.mul_7 = stablehlo.multiply %stages.2.downsample.0.add_6, %stages.2.downsample.0.add_6 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.reduce_8 = stablehlo.reduce(%stages.2.downsample.0.mul_7 init: %stages.2.downsample.0.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<5x9x16xf32>
    %stages.2.downsample.0.div_9 = stablehlo.divide %stages.2.downsample.0.reduce_8, %stages.2.downsample.0.const_2 : tensor<5x9x16xf32>
    %stages.2.downsample.0.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x9x16xf32>
    %stages.2.downsample.0.add_11 = stablehlo.add %stages.2.downsample.0.div_9, %stages.2.downsample.0.const_10 : tensor<5x9x16xf32>
    %stages.2.downsample.0.rsqrt_12 = stablehlo.rsqrt %stages.2.downsample.0.add_11 : tensor<5x9x16xf32>
    %stages.2.downsample.0.bcast_13 = stablehlo.broadcast_in_dim %stages.2.downsample.0.div_3, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.2.downsample.0.sub_14 = stablehlo.subtract %stages.1.blocks.0.out, %stages.2.downsample.0.bcast_13 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.bcast_15 = stablehlo.broadcast_in_dim %stages.2.downsample.0.rsqrt_12, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.2.downsample.0.mul_16 = stablehlo.multiply %stages.2.downsample.0.sub_14, %stages.2.downsample.0.bcast_15 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.bcast_17 = stablehlo.broadcast_in_dim %stages.2.downsample.0.weight, dims = [3] : (tensor<10xf32>) -> tensor<5x9x16x10xf32>
    %stages.2.downsample.0.mul_18 = stablehlo.multiply %stages.2.downsample.0.mul_16, %stages.2.downsample.0.bcast_17 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.bcast_19 = stablehlo.broadcast_in_dim %stages.2.downsample.0.bias, dims = [3] : (tensor<10xf32>) -> tensor<5x9x16x10xf32>
    %stages.2.downsample.0.out = stablehlo.add %stages.2.downsample.0.mul_18, %stages.2.downsample.0.bcast_19 : tensor<5x9x16x10xf32>
    %stages.2.downsample.1.slice_0 = stablehlo.slice %stages.2.downsample.0.out [0:5, 0:8, 0:16, 0:10] : (tensor<5x9x16x10xf32>) -> tensor<5x8x16x10xf32>
    %stages.2.downsample.1.reshape_1 = stablehlo.reshape %stages.2.downsample.1.slice_0 : (tensor<5x8x16x10xf32>) -> tensor<5x4x2x8x2x10xf32>
    %stages.2.downsample.1.transpose_2 = stablehlo.transpose %stages.2.downsample.1.reshape_1, dims = [0, 1, 3, 2, 4, 5] : (tensor<5x4x2x8x2x10xf32>) -> tensor<5x4x8x2x2x10xf32>
    %stages.2.downsample.1.reshape_3 = stablehlo.reshape %stages.2.downsample.1.transpose_2 : (tensor<5x4x8x2x2x10xf32>) -> tensor<160x40xf32>
    %stages.2.downsample.1.transpose_4 = stablehlo.transpose %stages.2.downsample.1.weight, dims = [0, 2, 3, 1] : (tensor<14x10x2x2xf32>) -> tensor<14x2x2x10xf32>
    %stages.2.downsample.1.reshape_5 = stablehlo.reshape %stages.2.downsample.1.transpose_4 : (tensor<14x2x2x10xf32>) -> tensor<14x40xf32>
    %stages.2.downsample.1.dot_6 = stablehlo.dot_general %stages.2.downsample.1.reshape_3, %stages.2.downsample.1.reshape_5, contracting_dims = [1] x [1] : (tensor<160x40xf32>, tensor<14x40xf32>) -> tensor<160x14xf32>
    %stages.2.downsample.1.reshape_7 = stablehlo.reshape %stages.2.downsample.1.dot_6 : (tensor<160x14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.downsample.1.bcast_8 = stablehlo.broadcast_in_dim %stages.2.downsample.1.bias, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.downsample.1.out = stablehlo.add %stages.2.downsample.1.reshape_7, %stages.2.downsample.1.bcast_8 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.conv_dw.transpose_0 = stablehlo.transpose %stages.2.blocks.0.conv_dw.weight, dims = [2, 3, 1, 0] : (tensor<14x1x7x7xf32>) -> tensor<7x7x1x14xf32>
    %stages.2.blocks.0.conv_dw.compare_1 = stablehlo.compare EQ, %stages.2.blocks.0.conv_dw.transpose_0, %stages.2.blocks.0.conv_dw.transpose_0 : (tensor<7x7x1x14xf32>, tensor<7x7x1x14xf32>) -> tensor<7x7x1x14xi1>
    %stages.2.blocks.0.conv_dw.const_2 = stablehlo.constant dense<0x7FC00000> : tensor<7x7x1x14xf32>
    %stages.2.blocks.0.conv_dw.select_3 = stablehlo.select %stages.2.blocks.0.conv_dw.compare_1, %stages.2.blocks.0.conv_dw.transpose_0, %stages.2.blocks.0.conv_dw.const_2 : tensor<7x7x1x14xi1>, tensor<7x7x1x14xf32>
    %stages.2.blocks.0.conv_dw.conv_4 = stablehlo.convolution(%stages.2.downsample.1.out, %stages.2.blocks.0.conv_dw.select_3) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 1 : i64, feature_group_count = 14 : i64} : (tensor<5x4x8x14xf32>, tensor<7x7x1x14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.conv_dw.bcast_5 = stablehlo.broadcast_in_dim %stages.2.blocks.0.conv_dw.bias, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.conv_dw.out = stablehlo.add %stages.2.blocks.0.conv_dw.conv_4, %stages.2.blocks.0.conv_dw.bcast_5 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.norm.reduce_1 = stablehlo.reduce(%stages.2.blocks.0.conv_dw.out init: %stages.2.blocks.0.norm.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.const_2 = stablehlo.constant dense<14.0> : tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.div_3 = stablehlo.divide %stages.2.blocks.0.norm.reduce_1, %stages.2.blocks.0.norm.const_2 : tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.negate_4 = stablehlo.negate %stages.2.blocks.0.norm.div_3 : tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.bcast_5 = stablehlo.broadcast_in_dim %stages.2.blocks.0.norm.negate_4, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.add_6 = stablehlo.add %stages.2.blocks.0.conv_dw.out, %stages.2.blocks.0.norm.bcast_5 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.mul_7 = stablehlo.multiply %stages.2.blocks.0.norm.add_6, %stages.2.blocks.0.norm.add_6 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.reduce_8 = stablehlo.reduce(%stages.2.blocks.0.norm.mul_7 init: %stages.2.blocks.0.norm.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.div_9 = stablehlo.divide %stages.2.blocks.0.norm.reduce_8, %stages.2.blocks.0.norm.const_2 : tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.add_11 = stablehlo.add %stages.2.blocks.0.norm.div_9, %stages.2.blocks.0.norm.const_10 : tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.rsqrt_12 = stablehlo.rsqrt %stages.2.blocks.0.norm.add_11 : tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.bcast_13 = stablehlo.broadcast_in_dim %stages.2.blocks.0.norm.div_3, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.sub_14 = stablehlo.subtract %stages.2.blocks.0.conv_dw.out, %stages.2.blocks.0.norm.bcast_13 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.bcast_15 = stablehlo.broadcast_in_dim %stages.2.blocks.0.norm.rsqrt_12, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.mul_16 = stablehlo.multiply %stages.2.blocks.0.norm.sub_14, %stages.2.blocks.0.norm.bcast_15 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.bcast_17 = stablehlo.broadcast_in_dim %stages.2.blocks.0.norm.weight, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.mul_18 = stablehlo.multiply %stages.2.blocks.0.norm.mul_16, %stages.2.blocks.0.norm.bcast_17 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.bcast_19 = stablehlo.broadcast_in_dim %stages.2.blocks.0.norm.bias, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.out = stablehlo.add %stages.2.blocks.0.norm.mul_18, %stages.2.blocks.0.norm.bcast_19 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.mlp.fc1.reshape_0 = stablehlo.reshape %stages.2.blocks.0.norm.out : (tensor<5x4x8x14xf32>) -> tensor<160x14xf32>
    %stages.2.blocks.0.mlp.fc1.dot_1 = stablehlo.dot_general %stages.2.blocks.0.mlp.fc1.reshape_0, %stages.2.blocks.0.mlp.fc1.weight, contracting_dims = [1] x [1] : (tensor<160x14xf32>, tensor<56x14xf32>) -> tensor<160x56xf32>
    %stages.2.blocks.0.mlp.fc1.compare_2 = stablehlo.compare EQ, %stages.2.blocks.0.mlp.fc1.dot_1, %stages.2.blocks.0.mlp.fc1.dot_1 : (tensor<160x56xf32>, tensor<160x56xf32>) -> tensor<160x56xi1>
    %stages.2.blocks.0.mlp.fc1.const_3 = stablehlo.constant dense<0x7FC00000> : tensor<160x56xf32>
    %stages.2.blocks.0.mlp.fc1.select_4 = stablehlo.select %stages.2.blocks.0.mlp.fc1.compare_2, %stages.2.blocks.0.mlp.fc1.dot_1, %stages.2.blocks.0.mlp.fc1.const_3 : tensor<160x56xi1>, tensor<160x56xf32>
    %stages.2.blocks.0.mlp.fc1.reshape_5 = stablehlo.reshape %stages.2.blocks.0.mlp.fc1.select_4 : (tensor<160x56xf32>) -> tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.fc1.bcast_6 = stablehlo.broadcast_in_dim %stages.2.blocks.0.mlp.fc1.bias, dims = [3] : (tensor<56xf32>) -> tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.fc1.out = stablehlo.add %stages.2.blocks.0.mlp.fc1.reshape_5, %stages.2.blocks.0.mlp.fc1.bcast_6 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_1 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.out, %stages.2.blocks.0.mlp.act.const_0 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_2 = stablehlo.multiply %stages.2.blocks.0.mlp.act.mul_1, %stages.2.blocks.0.mlp.act.mul_1 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_4 = stablehlo.multiply %stages.2.blocks.0.mlp.act.const_3, %stages.2.blocks.0.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.add_6 = stablehlo.add %stages.2.blocks.0.mlp.act.mul_4, %stages.2.blocks.0.mlp.act.const_5 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_7 = stablehlo.multiply %stages.2.blocks.0.mlp.act.add_6, %stages.2.blocks.0.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.add_9 = stablehlo.add %stages.2.blocks.0.mlp.act.mul_7, %stages.2.blocks.0.mlp.act.const_8 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_10 = stablehlo.multiply %stages.2.blocks.0.mlp.act.add_9, %stages.2.blocks.0.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.add_12 = stablehlo.add %stages.2.blocks.0.mlp.act.mul_10, %stages.2.blocks.0.mlp.act.const_11 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_13 = stablehlo.multiply %stages.2.blocks.0.mlp.act.add_12, %stages.2.blocks.0.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.add_15 = stablehlo.add %stages.2.blocks.0.mlp.act.mul_13, %stages.2.blocks.0.mlp.act.const_14 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_16 = stablehlo.multiply %stages.2.blocks.0.mlp.act.add_15, %stages.2.blocks.0.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.add_18 = stablehlo.add %stages.2.blocks.0.mlp.act.mul_16, %stages.2.blocks.0.mlp.act.const_17 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_19 = stablehlo.multiply %stages.2.blocks.0.mlp.act.mul_1, %stages.2.blocks.0.mlp.act.add_18 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_21 = stablehlo.multiply %stages.2.blocks.0.mlp.act.const_20, %stages.2.blocks.0.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.add_23 = stablehlo.add %stages.2.blocks.0.mlp.act.mul_21, %stages.2.blocks.0.mlp.act.const_22 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_24 = stablehlo.multiply %stages.2.blocks.0.mlp.act.add_23, %stages.2.blocks.0.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.add_26 = stablehlo.add %stages.2.blocks.0.mlp.act.mul_24, %stages.2.blocks.0.mlp.act.const_25 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_27 = stablehlo.multiply %stages.2.blocks.0.mlp.act.add_26, %stages.2.blocks.0.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.add_29 = stablehlo.add %stages.2.blocks.0.mlp.act.mul_27, %stages.2.blocks.0.mlp.act.const_28 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_30 = stablehlo.multiply %stages.2.blocks.0.mlp.act.add_29, %stages.2.blocks.0.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.add_32 = stablehlo.add %stages.2.blocks.0.mlp.act.mul_30, %stages.2.blocks.0.mlp.act.const_31 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_33 = stablehlo.multiply %stages.2.blocks.0.mlp.act.add_32, %stages.2.blocks.0.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_34 = stablehlo.constant dense<1.0> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.add_35 = stablehlo.add %stages.2.blocks.0.mlp.act.mul_33, %stages.2.blocks.0.mlp.act.const_34 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.div_36 = stablehlo.divide %stages.2.blocks.0.mlp.act.mul_19, %stages.2.blocks.0.mlp.act.add_35 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_37 = stablehlo.constant dense<-1.0> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_38 = stablehlo.constant dense<0.0> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.compare_39 = stablehlo.compare LT, %stages.2.blocks.0.mlp.act.mul_1, %stages.2.blocks.0.mlp.act.const_38 : (tensor<5x4x8x56xf32>, tensor<5x4x8x56xf32>) -> tensor<5x4x8x56xi1>
    %stages.2.blocks.0.mlp.act.select_40 = stablehlo.select %stages.2.blocks.0.mlp.act.compare_39, %stages.2.blocks.0.mlp.act.const_37, %stages.2.blocks.0.mlp.act.const_34 : tensor<5x4x8x56xi1>, tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_41 = stablehlo.constant dense<15.3664> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.compare_42 = stablehlo.compare GE, %stages.2.blocks.0.mlp.act.mul_2, %stages.2.blocks.0.mlp.act.const_41 : (tensor<5x4x8x56xf32>, tensor<5x4x8x56xf32>) -> tensor<5x4x8x56xi1>
    %stages.2.blocks.0.mlp.act.select_43 = stablehlo.select %stages.2.blocks.0.mlp.act.compare_42, %stages.2.blocks.0.mlp.act.select_40, %stages.2.blocks.0.mlp.act.div_36 : tensor<5x4x8x56xi1>, tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.const_44 = stablehlo.constant dense<0.5> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.mul_45 = stablehlo.multiply %stages.2.blocks.0.mlp.act.select_43, %stages.2.blocks.0.mlp.act.const_44 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.add_46 = stablehlo.add %stages.2.blocks.0.mlp.act.mul_45, %stages.2.blocks.0.mlp.act.const_44 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.out = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.out, %stages.2.blocks.0.mlp.act.add_46 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.fc2.reshape_0 = stablehlo.reshape %stages.2.blocks.0.mlp.act.out : (tensor<5x4x8x56xf32>) -> tensor<160x56xf32>
    %stages.2.blocks.0.mlp.fc2.dot_1 = stablehlo.dot_general %stages.2.blocks.0.mlp.fc2.reshape_0, %stages.2.blocks.0.mlp.fc2.weight, contracting_dims = [1] x [1] : (tensor<160x56xf32>, tensor<14x56xf32>) -> tensor<160x14xf32>
    %stages.2.blocks.0.mlp.fc2.reshape_2 = stablehlo.reshape %stages.2.blocks.0.mlp.fc2.dot_1 : (tensor<160x14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.mlp.fc2.bcast_3 = stablehlo.broadcast_in_dim %stages.2.blocks.0.mlp.fc2.bias, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.mlp.fc2.out = stablehlo.add %stages.2.blocks.0.mlp.fc2.reshape_2, %stages.2.blocks.0.mlp.fc2.bcast_3 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.bcast_0 = stablehlo.broadcast_in_dim %stages.2.blocks.0.gamma, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.bcast_1 = stablehlo.broadcast_in_dim %stages.2.blocks.0.drop_path, dims = [0] : (tensor<5xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.mul_2 = stablehlo.multiply %stages.2.blocks.0.mlp.fc2.out, %stages.2.blocks.0.bcast_1 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.mul_3 = stablehlo.multiply %stages.2.blocks.0.mul_2, %stages.2.blocks.0.bcast_0 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.out = stablehlo.add %stages.2.downsample.1.out, %stages.2.blocks.0.mul_3 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.conv_dw.transpose_0 = stablehlo.transpose %stages.2.blocks.1.conv_dw.weight, dims = [2, 3, 1, 0] : (tensor<14x1x7x7xf32>) -> tensor<7x7x1x14xf32>
    %stages.2.blocks.1.conv_dw.compare_1 = stablehlo.compare EQ, %stages.2.blocks.1.conv_dw.transpose_0, %stages.2.blocks.1.conv_dw.transpose_0 : (tensor<7x7x1x14xf32>, tensor<7x7x1x14xf32>) -> tensor<7x7x1x14xi1>
    %stages.2.blocks.1.conv_dw.const_2 = stablehlo.constant dense<0x7FC00000> : tensor<7x7x1x14xf32>
    %stages.2.blocks.1.conv_dw.select_3 = stablehlo.select %stages.2.blocks.1.conv_dw.compare_1, %stages.2.blocks.1.conv_dw.transpose_0, %stages.2.blocks.1.conv_dw.const_2 : tensor<7x7x1x14xi1>, tensor<7x7x1x14xf32>
    %stages.2.blocks.1.conv_dw.conv_4 = stablehlo.convolution(%stages.2.blocks.0.out, %stages.2.blocks.1.conv_dw.select_3) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 1 : i64, feature_group_count = 14 : i64} : (tensor<5x4x8x14xf32>, tensor<7x7x1x14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.conv_dw.bcast_5 = stablehlo.broadcast_in_dim %stages.2.blocks.1.conv_dw.bias, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.conv_dw.out = stablehlo.add %stages.2.blocks.1.conv_dw.conv_4, %stages.2.blocks.1.conv_dw.bcast_5 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.norm.reduce_1 = stablehlo.reduce(%stages.2.blocks.1.conv_dw.out init: %stages.2.blocks.1.norm.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.const_2 = stablehlo.constant dense<14.0> : tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.div_3 = stablehlo.divide %stages.2.blocks.1.norm.reduce_1, %stages.2.blocks.1.norm.const_2 : tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.negate_4 = stablehlo.negate %stages.2.blocks.1.norm.div_3 : tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.bcast_5 = stablehlo.broadcast_in_dim %stages.2.blocks.1.norm.negate_4, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.add_6 = stablehlo.add %stages.2.blocks.1.conv_dw.out, %stages.2.blocks.1.norm.bcast_5 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.mul_7 = stablehlo.multiply %stages.2.blocks.1.norm.add_6, %stages.2.blocks.1.norm.add_6 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.reduce_8 = stablehlo.reduce(%stages.2.blocks.1.norm.mul_7 init: %stages.2.blocks.1.norm.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.div_9 = stablehlo.divide %stages.2.blocks.1.norm.reduce_8, %stages.2.blocks.1.norm.const_2 : tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.add_11 = stablehlo.add %stages.2.blocks.1.norm.div_9, %stages.2.blocks.1.norm.const_10 : tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.rsqrt_12 = stablehlo.rsqrt %stages.2.blocks.1.norm.add_11 : tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.bcast_13 = stablehlo.broadcast_in_dim %stages.2.blocks.1.norm.div_3, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.sub_14 = stablehlo.subtract %stages.2.blocks.1.conv_dw.out, %stages.2.blocks.1.norm.bcast_13 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.bcast_15 = stablehlo.broadcast_in_dim %stages.2.blocks.1.norm.rsqrt_12, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.mul_16 = stablehlo.multiply %stages.2.blocks.1.norm.sub_14, %stages.2.blocks.1.norm.bcast_15 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.bcast_17 = stablehlo.broadcast_in_dim %stages.2.blocks.1.norm.weight, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.mul_18 = stablehlo.multiply %stages.2.blocks.1.norm.mul_16, %stages.2.blocks.1.norm.bcast_17 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.bcast_19 = stablehlo.broadcast_in_dim %stages.2.blocks.1.norm.bias, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.out = stablehlo.add %stages.2.blocks.1.norm.mul_18, %stages.2.blocks.1.norm.bcast_19 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.mlp.fc1.reshape_0 = stablehlo.reshape %stages.2.blocks.1.norm.out : (tensor<5x4x8x14xf32>) -> tensor<160x14xf32>
    %stages.2.blocks.1.mlp.fc1.dot_1 = stablehlo.dot_general %stages.2.blocks.1.mlp.fc1.reshape_0, %stages.2.blocks.1.mlp.fc1.weight, contracting_dims = [1] x [1] : (tensor<160x14xf32>, tensor<56x14xf32>) -> tensor<160x56xf32>
    %stages.2.blocks.1.mlp.fc1.compare_2 = stablehlo.compare EQ, %stages.2.blocks.1.mlp.fc1.dot_1, %stages.2.blocks.1.mlp.fc1.dot_1 : (tensor<160x56xf32>, tensor<160x56xf32>) -> tensor<160x56xi1>
    %stages.2.blocks.1.mlp.fc1.const_3 = stablehlo.constant dense<0x7FC00000> : tensor<160x56xf32>
    %stages.2.blocks.1.mlp.fc1.select_4 = stablehlo.select %stages.2.blocks.1.mlp.fc1.compare_2, %stages.2.blocks.1.mlp.fc1.dot_1, %stages.2.blocks.1.mlp.fc1.const_3 : tensor<160x56xi1>, tensor<160x56xf32>
    %stages.2.blocks.1.mlp.fc1.reshape_5 = stablehlo.reshape %stages.2.blocks.1.mlp.fc1.select_4 : (tensor<160x56xf32>) -> tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.fc1.bcast_6 = stablehlo.broadcast_in_dim %stages.2.blocks.1.mlp.fc1.bias, dims = [3] : (tensor<56xf32>) -> tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.fc1.out = stablehlo.add %stages.2.blocks.1.mlp.fc1.reshape_5, %stages.2.blocks.1.mlp.fc1.bcast_6 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_1 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.out, %stages.2.blocks.1.mlp.act.const_0 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_2 = stablehlo.multiply %stages.2.blocks.1.mlp.act.mul_1, %stages.2.blocks.1.mlp.act.mul_1 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_4 = stablehlo.multiply %stages.2.blocks.1.mlp.act.const_3, %stages.2.blocks.1.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.add_6 = stablehlo.add %stages.2.blocks.1.mlp.act.mul_4, %stages.2.blocks.1.mlp.act.const_5 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_7 = stablehlo.multiply %stages.2.blocks.1.mlp.act.add_6, %stages.2.blocks.1.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.add_9 = stablehlo.add %stages.2.blocks.1.mlp.act.mul_7, %stages.2.blocks.1.mlp.act.const_8 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_10 = stablehlo.multiply %stages.2.blocks.1.mlp.act.add_9, %stages.2.blocks.1.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.add_12 = stablehlo.add %stages.2.blocks.1.mlp.act.mul_10, %stages.2.blocks.1.mlp.act.const_11 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_13 = stablehlo.multiply %stages.2.blocks.1.mlp.act.add_12, %stages.2.blocks.1.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.add_15 = stablehlo.add %stages.2.blocks.1.mlp.act.mul_13, %stages.2.blocks.1.mlp.act.const_14 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_16 = stablehlo.multiply %stages.2.blocks.1.mlp.act.add_15, %stages.2.blocks.1.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.add_18 = stablehlo.add %stages.2.blocks.1.mlp.act.mul_16, %stages.2.blocks.1.mlp.act.const_17 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_19 = stablehlo.multiply %stages.2.blocks.1.mlp.act.mul_1, %stages.2.blocks.1.mlp.act.add_18 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_21 = stablehlo.multiply %stages.2.blocks.1.mlp.act.const_20, %stages.2.blocks.1.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.add_23 = stablehlo.add %stages.2.blocks.1.mlp.act.mul_21, %stages.2.blocks.1.mlp.act.const_22 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_24 = stablehlo.multiply %stages.2.blocks.1.mlp.act.add_23, %stages.2.blocks.1.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.add_26 = stablehlo.add %stages.2.blocks.1.mlp.act.mul_24, %stages.2.blocks.1.mlp.act.const_25 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_27 = stablehlo.multiply %stages.2.blocks.1.mlp.act.add_26, %stages.2.blocks.1.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.add_29 = stablehlo.add %stages.2.blocks.1.mlp.act.mul_27, %stages.2.blocks.1.mlp.act.const_28 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_30 = stablehlo.multiply %stages.2.blocks.1.mlp.act.add_29, %stages.2.blocks.1.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.add_32 = stablehlo.add %stages.2.blocks.1.mlp.act.mul_30, %stages.2.blocks.1.mlp.act.const_31 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_33 = stablehlo.multiply %stages.2.blocks.1.mlp.act.add_32, %stages.2.blocks.1.mlp.act.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_34 = stablehlo.constant dense<1.0> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.add_35 = stablehlo.add %stages.2.blocks.1.mlp.act.mul_33, %stages.2.blocks.1.mlp.act.const_34 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.div_36 = stablehlo.divide %stages.2.blocks.1.mlp.act.mul_19, %stages.2.blocks.1.mlp.act.add_35 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_37 = stablehlo.constant dense<-1.0> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_38 = stablehlo.constant dense<0.0> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.compare_39 = stablehlo.compare LT, %stages.2.blocks.1.mlp.act.mul_1, %stages.2.blocks.1.mlp.act.const_38 : (tensor<5x4x8x56xf32>, tensor<5x4x8x56xf32>) -> tensor<5x4x8x56xi1>
    %stages.2.blocks.1.mlp.act.select_40 = stablehlo.select %stages.2.blocks.1.mlp.act.compare_39, %stages.2.blocks.1.mlp.act.const_37, %stages.2.blocks.1.mlp.act.const_34 : tensor<5x4x8x56xi1>, tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_41 = stablehlo.constant dense<15.3664> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.compare_42 = stablehlo.compare GE, %stages.2.blocks.1.mlp.act.mul_2, %stages.2.blocks.1.mlp.act.const_41 : (tensor<5x4x8x56xf32>, tensor<5x4x8x56xf32>) -> tensor<5x4x8x56xi1>
    %stages.2.blocks.1.mlp.act.select_43 = stablehlo.select %stages.2.blocks.1.mlp.act.compare_42, %stages.2.blocks.1.mlp.act.select_40, %stages.2.blocks.1.mlp.act.div_36 : tensor<5x4x8x56xi1>, tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.const_44 = stablehlo.constant dense<0.5> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.mul_45 = stablehlo.multiply %stages.2.blocks.1.mlp.act.select_43, %stages.2.blocks.1.mlp.act.const_44 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.add_46 = stablehlo.add %stages.2.blocks.1.mlp.act.mul_45, %stages.2.blocks.1.mlp.act.const_44 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.out = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.out, %stages.2.blocks.1.mlp.act.add_46 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.fc2.reshape_0 = stablehlo.reshape %stages.2.blocks.1.mlp.act.out : (tensor<5x4x8x56xf32>) -> tensor<160x56xf32>
    %stages.2.blocks.1.mlp.fc2.dot_1 = stablehlo.dot_general %stages.2.blocks.1.mlp.fc2.reshape_0, %stages.2.blocks.1.mlp.fc2.weight, contracting_dims = [1] x [1] : (tensor<160x56xf32>, tensor<14x56xf32>) -> tensor<160x14xf32>
    %stages.2.blocks.1.mlp.fc2.reshape_2 = stablehlo.reshape %stages.2.blocks.1.mlp.fc2.dot_1 : (tensor<160x14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.mlp.fc2.bcast_3 = stablehlo.broadcast_in_dim %stages.2.blocks.1.mlp.fc2.bias, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.mlp.fc2.out = stablehlo.add %stages.2.blocks.1.mlp.fc2.reshape_2, %stages.2.blocks.1.mlp.fc2.bcast_3 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.bcast_0 = stablehlo.broadcast_in_dim %stages.2.blocks.1.gamma, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.bcast_1 = stablehlo.broadcast_in_dim %stages.2.blocks.1.drop_path, dims = [0] : (tensor<5xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.mul_2 = stablehlo.multiply %stages.2.blocks.1.mlp.fc2.out, %stages.2.blocks.1.bcast_1 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.mul_3 = stablehlo.multiply %stages.2.blocks.1.mul_2, %stages.2.blocks.1.bcast_0 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.out = stablehlo.add %stages.2.blocks.0.out, %stages.2.blocks.1.mul_3 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.downsample.0.reduce_1 = stablehlo.reduce(%stages.2.blocks.1.out init: %stages.3.downsample.0.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<5x4x8xf32>
    %stages.3.downsample.0.const_2 = stablehlo.constant dense<14.0> : tensor<5x4x8xf32>
    %stages.3.downsample.0.div_3 = stablehlo.divide %stages.3.downsample.0.reduce_1, %stages.3.downsample.0.const_2 : tensor<5x4x8xf32>
    %stages.3.downsample.0.negate_4 = stablehlo.negate %stages.3.downsample.0.div_3 : tensor<5x4x8xf32>
    %stages.3.downsample.0.bcast_5 = stablehlo.broadcast_in_dim %stages.3.downsample.0.negate_4, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.3.downsample.0.add_6 = stablehlo.add %stages.2.blocks.1.out, %stages.3.downsample.0.bcast_5 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.mul_7 = stablehlo.multiply %stages.3.downsample.0.add_6, %stages.3.downsample.0.add_6 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.reduce_8 = stablehlo.reduce(%stages.3.downsample.0.mul_7 init: %stages.3.downsample.0.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<5x4x8xf32>
    %stages.3.downsample.0.div_9 = stablehlo.divide %stages.3.downsample.0.reduce_8, %stages.3.downsample.0.const_2 : tensor<5x4x8xf32>
    %stages.3.downsample.0.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x4x8xf32>
    %stages.3.downsample.0.add_11 = stablehlo.add %stages.3.downsample.0.div_9, %stages.3.downsample.0.const_10 : tensor<5x4x8xf32>
    %stages.3.downsample.0.rsqrt_12 = stablehlo.rsqrt %stages.3.downsample.0.add_11 : tensor<5x4x8xf32>
    %stages.3.downsample.0.bcast_13 = stablehlo.broadcast_in_dim %stages.3.downsample.0.div_3, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.3.downsample.0.sub_14 = stablehlo.subtract %stages.2.blocks.1.out, %stages.3.downsample.0.bcast_13 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.bcast_15 = stablehlo.broadcast_in_dim %stages.3.downsample.0.rsqrt_12, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.3.downsample.0.mul_16 = stablehlo.multiply %stages.3.downsample.0.sub_14, %stages.3.downsample.0.bcast_15 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.bcast_17 = stablehlo.broadcast_in_dim %stages.3.downsample.0.weight, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.3.downsample.0.mul_18 = stablehlo.multiply %stages.3.downsample.0.mul_16, %stages.3.downsample.0.bcast_17 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.bcast_19 = stablehlo.broadcast_in_dim %stages.3.downsample.0.bias, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.3.downsample.0.out = stablehlo.add %stages.3.downsample.0.mul_18, %stages.3.downsample.0.bcast_19 : tensor<5x4x8x14xf32>
    %stages.3.downsample.1.reshape_0 = stablehlo.reshape %stages.3.downsample.0.out : (tensor<5x4x8x14xf32>) -> tensor<5x2x2x4x2x14xf32>
    %stages.3.downsample.1.transpose_1 = stablehlo.transpose %stages.3.downsample.1.reshape_0, dims = [0, 1, 3, 2, 4, 5] : (tensor<5x2x2x4x2x14xf32>) -> tensor<5x2x4x2x2x14xf32>
    %stages.3.downsample.1.reshape_2 = stablehlo.reshape %stages.3.downsample.1.transpose_1 : (tensor<5x2x4x2x2x14xf32>) -> tensor<40x56xf32>
    %stages.3.downsample.1.transpose_3 = stablehlo.transpose %stages.3.downsample.1.weight, dims = [0, 2, 3, 1] : (tensor<18x14x2x2xf32>) -> tensor<18x2x2x14xf32>
    %stages.3.downsample.1.reshape_4 = stablehlo.reshape %stages.3.downsample.1.transpose_3 : (tensor<18x2x2x14xf32>) -> tensor<18x56xf32>
    %stages.3.downsample.1.dot_5 = stablehlo.dot_general %stages.3.downsample.1.reshape_2, %stages.3.downsample.1.reshape_4, contracting_dims = [1] x [1] : (tensor<40x56xf32>, tensor<18x56xf32>) -> tensor<40x18xf32>
    %stages.3.downsample.1.reshape_6 = stablehlo.reshape %stages.3.downsample.1.dot_5 : (tensor<40x18xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.downsample.1.bcast_7 = stablehlo.broadcast_in_dim %stages.3.downsample.1.bias, dims = [3] : (tensor<18xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.downsample.1.out = stablehlo.add %stages.3.downsample.1.reshape_6, %stages.3.downsample.1.bcast_7 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.conv_dw.transpose_0 = stablehlo.transpose %stages.3.blocks.0.conv_dw.weight, dims = [2, 3, 1, 0] : (tensor<18x1x7x7xf32>) -> tensor<7x7x1x18xf32>
    %stages.3.blocks.0.conv_dw.compare_1 = stablehlo.compare EQ, %stages.3.blocks.0.conv_dw.transpose_0, %stages.3.blocks.0.conv_dw.transpose_0 : (tensor<7x7x1x18xf32>, tensor<7x7x1x18xf32>) -> tensor<7x7x1x18xi1>
    %stages.3.blocks.0.conv_dw.const_2 = stablehlo.constant dense<0x7FC00000> : tensor<7x7x1x18xf32>
    %stages.3.blocks.0.conv_dw.select_3 = stablehlo.select %stages.3.blocks.0.conv_dw.compare_1, %stages.3.blocks.0.conv_dw.transpose_0, %stages.3.blocks.0.conv_dw.const_2 : tensor<7x7x1x18xi1>, tensor<7x7x1x18xf32>
    %stages.3.blocks.0.conv_dw.conv_4 = stablehlo.convolution(%stages.3.downsample.1.out, %stages.3.blocks.0.conv_dw.select_3) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 1 : i64, feature_group_count = 18 : i64} : (tensor<5x2x4x18xf32>, tensor<7x7x1x18xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.conv_dw.bcast_5 = stablehlo.broadcast_in_dim %stages.3.blocks.0.conv_dw.bias, dims = [3] : (tensor<18xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.conv_dw.out = stablehlo.add %stages.3.blocks.0.conv_dw.conv_4, %stages.3.blocks.0.conv_dw.bcast_5 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.norm.reduce_1 = stablehlo.reduce(%stages.3.blocks.0.conv_dw.out init: %stages.3.blocks.0.norm.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x2x4x18xf32>, tensor<f32>) -> tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.const_2 = stablehlo.constant dense<18.0> : tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.div_3 = stablehlo.divide %stages.3.blocks.0.norm.reduce_1, %stages.3.blocks.0.norm.const_2 : tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.negate_4 = stablehlo.negate %stages.3.blocks.0.norm.div_3 : tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.bcast_5 = stablehlo.broadcast_in_dim %stages.3.blocks.0.norm.negate_4, dims = [0, 1, 2] : (tensor<5x2x4xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.add_6 = stablehlo.add %stages.3.blocks.0.conv_dw.out, %stages.3.blocks.0.norm.bcast_5 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.mul_7 = stablehlo.multiply %stages.3.blocks.0.norm.add_6, %stages.3.blocks.0.norm.add_6 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.reduce_8 = stablehlo.reduce(%stages.3.blocks.0.norm.mul_7 init: %stages.3.blocks.0.norm.const_0) applies stablehlo.add across dimensions = [3] : (tensor<5x2x4x18xf32>, tensor<f32>) -> tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.div_9 = stablehlo.divide %stages.3.blocks.0.norm.reduce_8, %stages.3.blocks.0.norm.const_2 : tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.add_11 = stablehlo.add %stages.3.blocks.0.norm.div_9, %stages.3.blocks.0.norm.const_10 : tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.rsqrt_12 = stablehlo.rsqrt %stages.3.blocks.0.norm.add_11 : tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.bcast_13 = stablehlo.broadcast_in_dim %stages.3.blocks.0.norm.div_3, dims = [0, 1, 2] : (tensor<5x2x4xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.sub_14 = stablehlo.subtract %stages.3.blocks.0.conv_dw.out, %stages.3.blocks.0.norm.bcast_13 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.bcast_15 = stablehlo.broadcast_in_dim %stages.3.blocks.0.norm.rsqrt_12, dims = [0, 1, 2] : (tensor<5x2x4xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.mul_16 = stablehlo.multiply %stages.3.blocks.0.norm.sub_14, %stages.3.blocks.0.norm.bcast_15 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.bcast_17 = stablehlo.broadcast_in_dim %stages.3.blocks.0.norm.weight, dims = [3] : (tensor<18xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.mul_18 = stablehlo.multiply %stages.3.blocks.0.norm.mul_16, %stages.3.blocks.0.norm.bcast_17 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.bcast_19 = stablehlo.broadcast_in_dim %stages.3.blocks.0.norm.bias, dims = [3] : (tensor<18xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.out = stablehlo.add %stages.3.blocks.0.norm.mul_18, %stages.3.blocks.0.norm.bcast_19 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.mlp.fc1.reshape_0 = stablehlo.reshape %stages.3.blocks.0.norm.out : (tensor<5x2x4x18xf32>) -> tensor<40x18xf32>
    %stages.3.blocks.0.mlp.fc1.dot_1 = stablehlo.dot_general %stages.3.blocks.0.mlp.fc1.reshape_0, %stages.3.blocks.0.mlp.fc1.weight, contracting_dims = [1] x [1] : (tensor<40x18xf32>, tensor<72x18xf32>) -> tensor<40x72xf32>
    %stages.3.blocks.0.mlp.fc1.reshape_2 = stablehlo.reshape %stages.3.blocks.0.mlp.fc1.dot_1 : (tensor<40x72xf32>) -> tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.fc1.bcast_3 = stablehlo.broadcast_in_dim %stages.3.blocks.0.mlp.fc1.bias, dims = [3] : (tensor<72xf32>) -> tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.fc1.out = stablehlo.add %stages.3.blocks.0.mlp.fc1.reshape_2, %stages.3.blocks.0.mlp.fc1.bcast_3 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_1 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.out, %stages.3.blocks.0.mlp.act.const_0 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_2 = stablehlo.multiply %stages.3.blocks.0.mlp.act.mul_1, %stages.3.blocks.0.mlp.act.mul_1 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_4 = stablehlo.multiply %stages.3.blocks.0.mlp.act.const_3, %stages.3.blocks.0.mlp.act.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.add_6 = stablehlo.add %stages.3.blocks.0.mlp.act.mul_4, %stages.3.blocks.0.mlp.act.const_5 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_7 = stablehlo.multiply %stages.3.blocks.0.mlp.act.add_6, %stages.3.blocks.0.mlp.act.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.add_9 = stablehlo.add %stages.3.blocks.0.mlp.act.mul_7, %stages.3.blocks.0.mlp.act.const_8 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_10 = stablehlo.multiply %stages.3.blocks.0.mlp.act.add_9, %stages.3.blocks.0.mlp.act.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.add_12 = stablehlo.add %stages.3.blocks.0.mlp.act.mul_10, %stages.3.blocks.0.mlp.act.const_11 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_13 = stablehlo.multiply %stages.3.blocks.0.mlp.act.add_12, %stages.3.blocks.0.mlp.act.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.add_15 = stablehlo.add %stages.3.blocks.0.mlp.act.mul_13, %stages.3.blocks.0.mlp.act.const_14 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_16 = stablehlo.multiply %stages.3.blocks.0.mlp.act.add_15, %stages.3.blocks.0.mlp.act.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.add_18 = stablehlo.add %stages.3.blocks.0.mlp.act.mul_16, %stages.3.blocks.0.mlp.act.const_17 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_19 = stablehlo.multiply %stages.3.blocks.0.mlp.act.mul_1, %stages.3.blocks.0.mlp.act.add_18 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_21 = stablehlo.multiply %stages.3.blocks.0.mlp.act.const_20, %stages.3.blocks.0.mlp.act.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.add_23 = stablehlo.add %stages.3.blocks.0.mlp.act.mul_21, %stages.3.blocks.0.mlp.act.const_22 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_24 = stablehlo.multiply %stages.3.blocks.0.mlp.act.add_23, %stages.3.blocks.0.mlp.act.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.add_26 = stablehlo.add %stages.3.blocks.0.mlp.act.mul_24, %stages.3.blocks.0.mlp.act.const_25 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_27 = stablehlo.multiply %stages.3.blocks.0.mlp.act.add_26, %stages.3.blocks.0.mlp.act.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.add_29 = stablehlo.add %stages.3.blocks.0.mlp.act.mul_27, %stages.3.blocks.0.mlp.act.const_28 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_30 = stablehlo.multiply %stages.3.blocks.0.mlp.act.add_29, %stages.3.blocks.0.mlp.act.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.add_32 = stablehlo.add %stages.3.blocks.0.mlp.act.mul_30, %stages.3.blocks.0.mlp.act.const_31 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_33 = stablehlo.multiply %stages.3.blocks.0.mlp.act.add_32, %stages.3.blocks.0.mlp.act.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_34 = stablehlo.constant dense<1.0> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.add_35 = stablehlo.add %stages.3.blocks.0.mlp.act.mul_33, %stages.3.blocks.0.mlp.act.const_34 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.div_36 = stablehlo.divide %stages.3.blocks.0.mlp.act.mul_19, %stages.3.blocks.0.mlp.act.add_35 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_37 = stablehlo.constant dense<-1.0> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_38 = stablehlo.constant dense<0.0> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.compare_39 = stablehlo.compare LT, %stages.3.blocks.0.mlp.act.mul_1, %stages.3.blocks.0.mlp.act.const_38 : (tensor<5x2x4x72xf32>, tensor<5x2x4x72xf32>) -> tensor<5x2x4x72xi1>
    %stages.3.blocks.0.mlp.act.select_40 = stablehlo.select %stages.3.blocks.0.mlp.act.compare_39, %stages.3.blocks.0.mlp.act.const_37, %stages.3.blocks.0.mlp.act.const_34 : tensor<5x2x4x72xi1>, tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_41 = stablehlo.constant dense<15.3664> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.compare_42 = stablehlo.compare GE, %stages.3.blocks.0.mlp.act.mul_2, %stages.3.blocks.0.mlp.act.const_41 : (tensor<5x2x4x72xf32>, tensor<5x2x4x72xf32>) -> tensor<5x2x4x72xi1>
    %stages.3.blocks.0.mlp.act.select_43 = stablehlo.select %stages.3.blocks.0.mlp.act.compare_42, %stages.3.blocks.0.mlp.act.select_40, %stages.3.blocks.0.mlp.act.div_36 : tensor<5x2x4x72xi1>, tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.const_44 = stablehlo.constant dense<0.5> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.mul_45 = stablehlo.multiply %stages.3.blocks.0.mlp.act.select_43, %stages.3.blocks.0.mlp.act.const_44 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.add_46 = stablehlo.add %stages.3.blocks.0.mlp.act.mul_45, %stages.3.blocks.0.mlp.act.const_44 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.out = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.out, %stages.3.blocks.0.mlp.act.add_46 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.fc2.reshape_0 = stablehlo.reshape %stages.3.blocks.0.mlp.act.out : (tensor<5x2x4x72xf32>) -> tensor<40x72xf32>
    %stages.3.blocks.0.mlp.fc2.dot_1 = stablehlo.dot_general %stages.3.blocks.0.mlp.fc2.reshape_0, %stages.3.blocks.0.mlp.fc2.weight, contracting_dims = [1] x [1] : (tensor<40x72xf32>, tensor<18x72xf32>) -> tensor<40x18xf32>
    %stages.3.blocks.0.mlp.fc2.reshape_2 = stablehlo.reshape %stages.3.blocks.0.mlp.fc2.dot_1 : (tensor<40x18xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.mlp.fc2.bcast_3 = stablehlo.broadcast_in_dim %stages.3.blocks.0.mlp.fc2.bias, dims = [3] : (tensor<18xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.mlp.fc2.out = stablehlo.add %stages.3.blocks.0.mlp.fc2.reshape_2, %stages.3.blocks.0.mlp.fc2.bcast_3 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.bcast_0 = stablehlo.broadcast_in_dim %stages.3.blocks.0.gamma, dims = [3] : (tensor<18xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.bcast_1 = stablehlo.broadcast_in_dim %stages.3.blocks.0.drop_path, dims = [0] : (tensor<5xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.mul_2 = stablehlo.multiply %stages.3.blocks.0.mlp.fc2.out, %stages.3.blocks.0.bcast_1 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.mul_3 = stablehlo.multiply %stages.3.blocks.0.mul_2, %stages.3.blocks.0.bcast_0 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.out = stablehlo.add %stages.3.downsample.1.out, %stages.3.blocks.0.mul_3 : tensor<5x2x4x18xf32>
    %head.global_pool.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %head.global_pool.reduce_1 = stablehlo.reduce(%stages.3.blocks.0.out init: %head.global_pool.const_0) applies stablehlo.add across dimensions = [1, 2] : (tensor<5x2x4x18xf32>, tensor<f32>) -> tensor<5x18xf32>
    %head.global_pool.const_2 = stablehlo.constant dense<8.0> : tensor<5x18xf32>
    %head.global_pool.out = stablehlo.divide %head.global_pool.reduce_1, %head.global_pool.const_2 : tensor<5x18xf32>
    %head.norm.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %head.norm.reduce_1 = stablehlo.reduce(%head.global_pool.out init: %head.norm.const_0) applies stablehlo.add across dimensions = [1] : (tensor<5x18xf32>, tensor<f32>) -> tensor<5xf32>
    %head.norm.const_2 = stablehlo.constant dense<18.0> : tensor<5xf32>
    %head.norm.div_3 = stablehlo.divide %head.norm.reduce_1, %head.norm.const_2 : tensor<5xf32>
    %head.norm.negate_4 = stablehlo.negate %head.norm.div_3 : tensor<5xf32>
    %head.norm.bcast_5 = stablehlo.broadcast_in_dim %head.norm.negate_4, dims = [0] : (tensor<5xf32>) -> tensor<5x18xf32>
    %head.norm.add_6 = stablehlo.add %head.global_pool.out, %head.norm.bcast_5 : tensor<5x18xf32>
    %head.norm.mul_7 = stablehlo.multiply %head.norm.add_6, %head.norm.add_6 : tensor<5x18xf32>
    %head.norm.reduce_8 = stablehlo.reduce(%head.norm.mul_7 init: %head.norm.const_0) applies stablehlo.add across dimensions = [1] : (tensor<5x18xf32>, tensor<f32>) -> tensor<5xf32>
    %head.norm.div_9 = stablehlo.divide %head.norm.reduce_8, %head.norm.const_2 : tensor<5xf32>
    %head.norm.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5xf32>
    %head.norm.add_11 = stablehlo.add %head.norm.div_9, %head.norm.const_10 : tensor<5xf32>
    %head.norm.rsqrt_12 = stablehlo.rsqrt %head.norm.add_11 : tensor<5xf32>
    %head.norm.bcast_13 = stablehlo.broadcast_in_dim %head.norm.div_3, dims = [0] : (tensor<5xf32>) -> tensor<5x18xf32>
    %head.norm.sub_14 = stablehlo.subtract %head.global_pool.out, %head.norm.bcast_13 : tensor<5x18xf32>
    %head.norm.bcast_15 = stablehlo.broadcast_in_dim %head.norm.rsqrt_12, dims = [0] : (tensor<5xf32>) -> tensor<5x18xf32>
    %head.norm.mul_16 = stablehlo.multiply %head.norm.sub_14, %head.norm.bcast_15 : tensor<5x18xf32>
    %head.norm.bcast_17 = stablehlo.broadcast_in_dim %head.norm.weight, dims = [1] : (tensor<18xf32>) -> tensor<5x18xf32>
    %head.norm.mul_18 = stablehlo.multiply %head.norm.mul_16, %head.norm.bcast_17 : tensor<5x18xf32>
    %head.norm.bcast_19 = stablehlo.broadcast_in_dim %head.norm.bias, dims = [1] : (tensor<18xf32>) -> tensor<5x18xf32>
    %head.norm.out = stablehlo.add %head.norm.mul_18, %head.norm.bcast_19 : tensor<5x18xf32>
    %head.drop.out = stablehlo.multiply %head.norm.out, %head.drop : tensor<5x18xf32>
    %head.fc.dot_0 = stablehlo.dot_general %head.drop.out, %head.fc.weight, contracting_dims = [1] x [1] : (tensor<5x18xf32>, tensor<11x18xf32>) -> tensor<5x11xf32>
    %head.fc.bcast_1 = stablehlo.broadcast_in_dim %head.fc.bias, dims = [1] : (tensor<11xf32>) -> tensor<5x11xf32>
    %head.fc.out = stablehlo.add %head.fc.dot_0, %head.fc.bcast_1 : tensor<5x11xf32>
    %loss.iota_0 = stablehlo.iota dim = 1 : tensor<5x11xi32>
    %loss.bcast_1 = stablehlo.broadcast_in_dim %labels, dims = [0] : (tensor<5xi32>) -> tensor<5x11xi32>
    %loss.compare_2 = stablehlo.compare EQ, %loss.iota_0, %loss.bcast_1 : (tensor<5x11xi32>, tensor<5x11xi32>) -> tensor<5x11xi1>
    %loss.convert_3 = stablehlo.convert %loss.compare_2 : (tensor<5x11xi1>) -> tensor<5x11xf32>
    %loss.const_4 = stablehlo.constant dense<0.0> : tensor<f32>
    %loss.reduce_5 = stablehlo.reduce(%loss.convert_3 init: %loss.const_4) applies stablehlo.add across dimensions = [1] : (tensor<5x11xf32>, tensor<f32>) -> tensor<5xf32>
    %loss.const_6 = stablehlo.constant dense<1.0> : tensor<5xf32>
    %loss.compare_7 = stablehlo.compare EQ, %loss.reduce_5, %loss.const_6 : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xi1>
    %loss.const_8 = stablehlo.constant dense<0.9> : tensor<5x11xf32>
    %loss.mul_9 = stablehlo.multiply %loss.convert_3, %loss.const_8 : tensor<5x11xf32>
    %loss.const_10 = stablehlo.constant dense<0.009090909> : tensor<5x11xf32>
    %loss.add_11 = stablehlo.add %loss.mul_9, %loss.const_10 : tensor<5x11xf32>
    %loss.const_12 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %loss.reduce_13 = stablehlo.reduce(%head.fc.out init: %loss.const_12) applies stablehlo.maximum across dimensions = [1] : (tensor<5x11xf32>, tensor<f32>) -> tensor<5xf32>
    %loss.bcast_14 = stablehlo.broadcast_in_dim %loss.reduce_13, dims = [0] : (tensor<5xf32>) -> tensor<5x11xf32>
    %loss.sub_15 = stablehlo.subtract %head.fc.out, %loss.bcast_14 : tensor<5x11xf32>
    %loss.exp_16 = stablehlo.exponential %loss.sub_15 : tensor<5x11xf32>
    %loss.reduce_17 = stablehlo.reduce(%loss.exp_16 init: %loss.const_4) applies stablehlo.add across dimensions = [1] : (tensor<5x11xf32>, tensor<f32>) -> tensor<5xf32>
    %loss.log_18 = stablehlo.log %loss.reduce_17 : tensor<5xf32>
    %loss.bcast_19 = stablehlo.broadcast_in_dim %loss.log_18, dims = [0] : (tensor<5xf32>) -> tensor<5x11xf32>
    %loss.sub_20 = stablehlo.subtract %loss.sub_15, %loss.bcast_19 : tensor<5x11xf32>
    %loss.mul_21 = stablehlo.multiply %loss.add_11, %loss.sub_20 : tensor<5x11xf32>
    %loss.const_22 = stablehlo.constant dense<0.0> : tensor<5x11xf32>
    %loss.compare_23 = stablehlo.compare NE, %loss.add_11, %loss.const_22 : (tensor<5x11xf32>, tensor<5x11xf32>) -> tensor<5x11xi1>
    %loss.select_24 = stablehlo.select %loss.compare_23, %loss.mul_21, %loss.const_22 : tensor<5x11xi1>, tensor<5x11xf32>
    %loss.reduce_25 = stablehlo.reduce(%loss.select_24 init: %loss.const_4) applies stablehlo.add across dimensions = [1] : (tensor<5x11xf32>, tensor<f32>) -> tensor<5xf32>
    %loss.negate_26 = stablehlo.negate %loss.reduce_25 : tensor<5xf32>
    %loss.const_27 = stablehlo.constant dense<0x7FC00000> : tensor<5xf32>
    %loss.select_28 = stablehlo.select %loss.compare_7, %loss.negate_26, %loss.const_27 : tensor<5xi1>, tensor<5xf32>
    %loss.compare_29 = stablehlo.compare EQ, %head.fc.out, %head.fc.out : (tensor<5x11xf32>, tensor<5x11xf32>) -> tensor<5x11xi1>
    %loss.const_30 = stablehlo.constant dense<0x7F800000> : tensor<5x11xf32>
    %loss.select_31 = stablehlo.select %loss.compare_29, %head.fc.out, %loss.const_30 : tensor<5x11xi1>, tensor<5x11xf32>
    %loss.reduce_32 = stablehlo.reduce(%loss.select_31 init: %loss.const_12) applies stablehlo.maximum across dimensions = [1] : (tensor<5x11xf32>, tensor<f32>) -> tensor<5xf32>
    %loss.bcast_33 = stablehlo.broadcast_in_dim %loss.reduce_32, dims = [0] : (tensor<5xf32>) -> tensor<5x11xf32>
    %loss.compare_34 = stablehlo.compare EQ, %loss.select_31, %loss.bcast_33 : (tensor<5x11xf32>, tensor<5x11xf32>) -> tensor<5x11xi1>
    %loss.const_35 = stablehlo.constant dense<2147483647> : tensor<5x11xi32>
    %loss.select_36 = stablehlo.select %loss.compare_34, %loss.iota_0, %loss.const_35 : tensor<5x11xi1>, tensor<5x11xi32>
    %loss.const_37 = stablehlo.constant dense<2147483647> : tensor<i32>
    %loss.reduce_38 = stablehlo.reduce(%loss.select_36 init: %loss.const_37) applies stablehlo.minimum across dimensions = [1] : (tensor<5x11xi32>, tensor<i32>) -> tensor<5xi32>
    %loss.compare_39 = stablehlo.compare EQ, %loss.reduce_38, %labels : (tensor<5xi32>, tensor<5xi32>) -> tensor<5xi1>
    %loss.reduce_40 = stablehlo.reduce(%loss.select_28 init: %loss.const_4) applies stablehlo.add across dimensions = [0] : (tensor<5xf32>, tensor<f32>) -> tensor<f32>
    %loss.const_41 = stablehlo.constant dense<5.0> : tensor<f32>
    %loss = stablehlo.divide %loss.reduce_40, %loss.const_41 : tensor<f32>
    %loss.convert_42 = stablehlo.convert %loss.compare_39 : (tensor<5xi1>) -> tensor<5xi32>
    %loss.const_43 = stablehlo.constant dense<0> : tensor<i32>
    %correct = stablehlo.reduce(%loss.convert_42 init: %loss.const_43) applies stablehlo.add across dimensions = [0] : (tensor<5xi32>, tensor<i32>) -> tensor<i32>
    %loss.grad = stablehlo.constant dense<1.0> : tensor<f32>
    %loss.backward.div_0 = stablehlo.divide %loss.grad, %loss.const_41 : tensor<f32>
    %loss.backward.bcast_1 = stablehlo.broadcast_in_dim %loss.backward.div_0, dims = [] : (tensor<f32>) -> tensor<5xf32>
    %loss.backward.const_2 = stablehlo.constant dense<0.0> : tensor<5xf32>
    %loss.backward.select_3 = stablehlo.select %loss.compare_7, %loss.backward.bcast_1, %loss.backward.const_2 : tensor<5xi1>, tensor<5xf32>
    %loss.backward.negate_4 = stablehlo.negate %loss.backward.select_3 : tensor<5xf32>
    %loss.backward.bcast_5 = stablehlo.broadcast_in_dim %loss.backward.negate_4, dims = [0] : (tensor<5xf32>) -> tensor<5x11xf32>
    %loss.backward.const_6 = stablehlo.constant dense<0.0> : tensor<5x11xf32>
    %loss.backward.select_7 = stablehlo.select %loss.compare_23, %loss.backward.bcast_5, %loss.backward.const_6 : tensor<5x11xi1>, tensor<5x11xf32>
    %loss.backward.mul_8 = stablehlo.multiply %loss.backward.select_7, %loss.add_11 : tensor<5x11xf32>
    %loss.backward.exp_9 = stablehlo.exponential %loss.sub_20 : tensor<5x11xf32>
    %loss.backward.const_10 = stablehlo.constant dense<0.0> : tensor<f32>
    %loss.backward.reduce_11 = stablehlo.reduce(%loss.backward.mul_8 init: %loss.backward.const_10) applies stablehlo.add across dimensions = [1] : (tensor<5x11xf32>, tensor<f32>) -> tensor<5xf32>
    %loss.backward.bcast_12 = stablehlo.broadcast_in_dim %loss.backward.reduce_11, dims = [0] : (tensor<5xf32>) -> tensor<5x11xf32>
    %loss.backward.mul_13 = stablehlo.multiply %loss.backward.exp_9, %loss.backward.bcast_12 : tensor<5x11xf32>
    %head.fc.out.grad = stablehlo.subtract %loss.backward.mul_8, %loss.backward.mul_13 : tensor<5x11xf32>
    %head.fc.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %head.fc.bias.grad = stablehlo.reduce(%head.fc.out.grad init: %head.fc.backward.const_0) applies stablehlo.add across dimensions = [0] : (tensor<5x11xf32>, tensor<f32>) -> tensor<11xf32>
    %head.drop.out.grad = stablehlo.dot_general %head.fc.out.grad, %head.fc.weight, contracting_dims = [1] x [0] : (tensor<5x11xf32>, tensor<11x18xf32>) -> tensor<5x18xf32>
    %head.fc.weight.grad = stablehlo.dot_general %head.fc.out.grad, %head.drop.out, contracting_dims = [0] x [0] : (tensor<5x11xf32>, tensor<5x18xf32>) -> tensor<11x18xf32>
    %head.norm.out.grad = stablehlo.multiply %head.drop.out.grad, %head.drop : tensor<5x18xf32>
    %head.norm.backward.bcast_0 = stablehlo.broadcast_in_dim %head.norm.div_3, dims = [0] : (tensor<5xf32>) -> tensor<5x18xf32>
    %head.norm.backward.sub_1 = stablehlo.subtract %head.global_pool.out, %head.norm.backward.bcast_0 : tensor<5x18xf32>
    %head.norm.backward.bcast_2 = stablehlo.broadcast_in_dim %head.norm.rsqrt_12, dims = [0] : (tensor<5xf32>) -> tensor<5x18xf32>
    %head.norm.backward.mul_3 = stablehlo.multiply %head.norm.backward.sub_1, %head.norm.backward.bcast_2 : tensor<5x18xf32>
    %head.norm.backward.bcast_4 = stablehlo.broadcast_in_dim %head.norm.weight, dims = [1] : (tensor<18xf32>) -> tensor<5x18xf32>
    %head.norm.backward.mul_5 = stablehlo.multiply %head.norm.out.grad, %head.norm.backward.bcast_4 : tensor<5x18xf32>
    %head.norm.backward.mul_6 = stablehlo.multiply %head.norm.backward.mul_5, %head.norm.backward.mul_3 : tensor<5x18xf32>
    %head.norm.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %head.norm.backward.reduce_8 = stablehlo.reduce(%head.norm.backward.mul_6 init: %head.norm.backward.const_7) applies stablehlo.add across dimensions = [1] : (tensor<5x18xf32>, tensor<f32>) -> tensor<5xf32>
    %head.norm.backward.const_9 = stablehlo.constant dense<18.0> : tensor<5xf32>
    %head.norm.backward.div_10 = stablehlo.divide %head.norm.backward.reduce_8, %head.norm.backward.const_9 : tensor<5xf32>
    %head.norm.backward.bcast_11 = stablehlo.broadcast_in_dim %head.norm.backward.div_10, dims = [0] : (tensor<5xf32>) -> tensor<5x18xf32>
    %head.norm.backward.reduce_12 = stablehlo.reduce(%head.norm.backward.mul_5 init: %head.norm.backward.const_7) applies stablehlo.add across dimensions = [1] : (tensor<5x18xf32>, tensor<f32>) -> tensor<5xf32>
    %head.norm.backward.div_13 = stablehlo.divide %head.norm.backward.reduce_12, %head.norm.backward.const_9 : tensor<5xf32>
    %head.norm.backward.bcast_14 = stablehlo.broadcast_in_dim %head.norm.backward.div_13, dims = [0] : (tensor<5xf32>) -> tensor<5x18xf32>
    %head.norm.backward.sub_15 = stablehlo.subtract %head.norm.backward.mul_5, %head.norm.backward.bcast_14 : tensor<5x18xf32>
    %head.norm.backward.mul_16 = stablehlo.multiply %head.norm.backward.mul_3, %head.norm.backward.bcast_11 : tensor<5x18xf32>
    %head.norm.backward.sub_17 = stablehlo.subtract %head.norm.backward.sub_15, %head.norm.backward.mul_16 : tensor<5x18xf32>
    %head.global_pool.out.grad = stablehlo.multiply %head.norm.backward.sub_17, %head.norm.backward.bcast_2 : tensor<5x18xf32>
    %head.norm.backward.mul_18 = stablehlo.multiply %head.norm.out.grad, %head.norm.backward.mul_3 : tensor<5x18xf32>
    %head.norm.weight.grad = stablehlo.reduce(%head.norm.backward.mul_18 init: %head.norm.backward.const_7) applies stablehlo.add across dimensions = [0] : (tensor<5x18xf32>, tensor<f32>) -> tensor<18xf32>
    %head.norm.bias.grad = stablehlo.reduce(%head.norm.out.grad init: %head.norm.backward.const_7) applies stablehlo.add across dimensions = [0] : (tensor<5x18xf32>, tensor<f32>) -> tensor<18xf32>
    %head.global_pool.backward.div_0 = stablehlo.divide %head.global_pool.out.grad, %head.global_pool.const_2 : tensor<5x18xf32>
    %stages.3.blocks.0.out.grad = stablehlo.broadcast_in_dim %head.global_pool.backward.div_0, dims = [0, 3] : (tensor<5x18xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.backward.mul_0 = stablehlo.multiply %stages.3.blocks.0.out.grad, %stages.3.blocks.0.bcast_1 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.mlp.fc2.out.grad = stablehlo.multiply %stages.3.blocks.0.backward.mul_0, %stages.3.blocks.0.bcast_0 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.backward.mul_1 = stablehlo.multiply %stages.3.blocks.0.backward.mul_0, %stages.3.blocks.0.mlp.fc2.out : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.backward.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.gamma.grad = stablehlo.reduce(%stages.3.blocks.0.backward.mul_1 init: %stages.3.blocks.0.backward.const_2) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x2x4x18xf32>, tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.mlp.fc2.bias.grad = stablehlo.reduce(%stages.3.blocks.0.mlp.fc2.out.grad init: %stages.3.blocks.0.mlp.fc2.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x2x4x18xf32>, tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.backward.reshape_1 = stablehlo.reshape %stages.3.blocks.0.mlp.fc2.out.grad : (tensor<5x2x4x18xf32>) -> tensor<40x18xf32>
    %stages.3.blocks.0.mlp.fc2.backward.dot_2 = stablehlo.dot_general %stages.3.blocks.0.mlp.fc2.backward.reshape_1, %stages.3.blocks.0.mlp.fc2.weight, contracting_dims = [1] x [0] : (tensor<40x18xf32>, tensor<18x72xf32>) -> tensor<40x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.grad = stablehlo.dot_general %stages.3.blocks.0.mlp.fc2.backward.reshape_1, %stages.3.blocks.0.mlp.fc2.reshape_0, contracting_dims = [0] x [0] : (tensor<40x18xf32>, tensor<40x72xf32>) -> tensor<18x72xf32>
    %stages.3.blocks.0.mlp.act.out.grad = stablehlo.reshape %stages.3.blocks.0.mlp.fc2.backward.dot_2 : (tensor<40x72xf32>) -> tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_1 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.out, %stages.3.blocks.0.mlp.act.backward.const_0 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_2 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.mul_1, %stages.3.blocks.0.mlp.act.backward.mul_1 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_4 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.const_3, %stages.3.blocks.0.mlp.act.backward.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.add_6 = stablehlo.add %stages.3.blocks.0.mlp.act.backward.mul_4, %stages.3.blocks.0.mlp.act.backward.const_5 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_7 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.add_6, %stages.3.blocks.0.mlp.act.backward.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.add_9 = stablehlo.add %stages.3.blocks.0.mlp.act.backward.mul_7, %stages.3.blocks.0.mlp.act.backward.const_8 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_10 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.add_9, %stages.3.blocks.0.mlp.act.backward.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.add_12 = stablehlo.add %stages.3.blocks.0.mlp.act.backward.mul_10, %stages.3.blocks.0.mlp.act.backward.const_11 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_13 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.add_12, %stages.3.blocks.0.mlp.act.backward.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.add_15 = stablehlo.add %stages.3.blocks.0.mlp.act.backward.mul_13, %stages.3.blocks.0.mlp.act.backward.const_14 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_16 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.add_15, %stages.3.blocks.0.mlp.act.backward.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.add_18 = stablehlo.add %stages.3.blocks.0.mlp.act.backward.mul_16, %stages.3.blocks.0.mlp.act.backward.const_17 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_19 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.mul_1, %stages.3.blocks.0.mlp.act.backward.add_18 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_21 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.const_20, %stages.3.blocks.0.mlp.act.backward.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.add_23 = stablehlo.add %stages.3.blocks.0.mlp.act.backward.mul_21, %stages.3.blocks.0.mlp.act.backward.const_22 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_24 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.add_23, %stages.3.blocks.0.mlp.act.backward.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.add_26 = stablehlo.add %stages.3.blocks.0.mlp.act.backward.mul_24, %stages.3.blocks.0.mlp.act.backward.const_25 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_27 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.add_26, %stages.3.blocks.0.mlp.act.backward.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.add_29 = stablehlo.add %stages.3.blocks.0.mlp.act.backward.mul_27, %stages.3.blocks.0.mlp.act.backward.const_28 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_30 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.add_29, %stages.3.blocks.0.mlp.act.backward.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.add_32 = stablehlo.add %stages.3.blocks.0.mlp.act.backward.mul_30, %stages.3.blocks.0.mlp.act.backward.const_31 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_33 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.add_32, %stages.3.blocks.0.mlp.act.backward.mul_2 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_34 = stablehlo.constant dense<1.0> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.add_35 = stablehlo.add %stages.3.blocks.0.mlp.act.backward.mul_33, %stages.3.blocks.0.mlp.act.backward.const_34 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.div_36 = stablehlo.divide %stages.3.blocks.0.mlp.act.backward.mul_19, %stages.3.blocks.0.mlp.act.backward.add_35 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_37 = stablehlo.constant dense<-1.0> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_38 = stablehlo.constant dense<0.0> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.compare_39 = stablehlo.compare LT, %stages.3.blocks.0.mlp.act.backward.mul_1, %stages.3.blocks.0.mlp.act.backward.const_38 : (tensor<5x2x4x72xf32>, tensor<5x2x4x72xf32>) -> tensor<5x2x4x72xi1>
    %stages.3.blocks.0.mlp.act.backward.select_40 = stablehlo.select %stages.3.blocks.0.mlp.act.backward.compare_39, %stages.3.blocks.0.mlp.act.backward.const_37, %stages.3.blocks.0.mlp.act.backward.const_34 : tensor<5x2x4x72xi1>, tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_41 = stablehlo.constant dense<15.3664> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.compare_42 = stablehlo.compare GE, %stages.3.blocks.0.mlp.act.backward.mul_2, %stages.3.blocks.0.mlp.act.backward.const_41 : (tensor<5x2x4x72xf32>, tensor<5x2x4x72xf32>) -> tensor<5x2x4x72xi1>
    %stages.3.blocks.0.mlp.act.backward.select_43 = stablehlo.select %stages.3.blocks.0.mlp.act.backward.compare_42, %stages.3.blocks.0.mlp.act.backward.select_40, %stages.3.blocks.0.mlp.act.backward.div_36 : tensor<5x2x4x72xi1>, tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_44 = stablehlo.constant dense<0.5> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_45 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.select_43, %stages.3.blocks.0.mlp.act.backward.const_44 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.add_46 = stablehlo.add %stages.3.blocks.0.mlp.act.backward.mul_45, %stages.3.blocks.0.mlp.act.backward.const_44 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_47 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.out, %stages.3.blocks.0.mlp.fc1.out : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_48 = stablehlo.constant dense<-0.5> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_49 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.mul_47, %stages.3.blocks.0.mlp.act.backward.const_48 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.exp_50 = stablehlo.exponential %stages.3.blocks.0.mlp.act.backward.mul_49 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.const_51 = stablehlo.constant dense<0.3989423> : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_52 = stablehlo.multiply %stages.3.blocks.0.mlp.act.backward.exp_50, %stages.3.blocks.0.mlp.act.backward.const_51 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.mul_53 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.out, %stages.3.blocks.0.mlp.act.backward.mul_52 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.act.backward.add_54 = stablehlo.add %stages.3.blocks.0.mlp.act.backward.add_46, %stages.3.blocks.0.mlp.act.backward.mul_53 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.fc1.out.grad = stablehlo.multiply %stages.3.blocks.0.mlp.act.out.grad, %stages.3.blocks.0.mlp.act.backward.add_54 : tensor<5x2x4x72xf32>
    %stages.3.blocks.0.mlp.fc1.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.mlp.fc1.bias.grad = stablehlo.reduce(%stages.3.blocks.0.mlp.fc1.out.grad init: %stages.3.blocks.0.mlp.fc1.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x2x4x72xf32>, tensor<f32>) -> tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.backward.reshape_1 = stablehlo.reshape %stages.3.blocks.0.mlp.fc1.out.grad : (tensor<5x2x4x72xf32>) -> tensor<40x72xf32>
    %stages.3.blocks.0.mlp.fc1.backward.dot_2 = stablehlo.dot_general %stages.3.blocks.0.mlp.fc1.backward.reshape_1, %stages.3.blocks.0.mlp.fc1.weight, contracting_dims = [1] x [0] : (tensor<40x72xf32>, tensor<72x18xf32>) -> tensor<40x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.grad = stablehlo.dot_general %stages.3.blocks.0.mlp.fc1.backward.reshape_1, %stages.3.blocks.0.mlp.fc1.reshape_0, contracting_dims = [0] x [0] : (tensor<40x72xf32>, tensor<40x18xf32>) -> tensor<72x18xf32>
    %stages.3.blocks.0.norm.out.grad = stablehlo.reshape %stages.3.blocks.0.mlp.fc1.backward.dot_2 : (tensor<40x18xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.backward.bcast_0 = stablehlo.broadcast_in_dim %stages.3.blocks.0.norm.div_3, dims = [0, 1, 2] : (tensor<5x2x4xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.backward.sub_1 = stablehlo.subtract %stages.3.blocks.0.conv_dw.out, %stages.3.blocks.0.norm.backward.bcast_0 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.backward.bcast_2 = stablehlo.broadcast_in_dim %stages.3.blocks.0.norm.rsqrt_12, dims = [0, 1, 2] : (tensor<5x2x4xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.backward.mul_3 = stablehlo.multiply %stages.3.blocks.0.norm.backward.sub_1, %stages.3.blocks.0.norm.backward.bcast_2 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.backward.bcast_4 = stablehlo.broadcast_in_dim %stages.3.blocks.0.norm.weight, dims = [3] : (tensor<18xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.backward.mul_5 = stablehlo.multiply %stages.3.blocks.0.norm.out.grad, %stages.3.blocks.0.norm.backward.bcast_4 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.backward.mul_6 = stablehlo.multiply %stages.3.blocks.0.norm.backward.mul_5, %stages.3.blocks.0.norm.backward.mul_3 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.norm.backward.reduce_8 = stablehlo.reduce(%stages.3.blocks.0.norm.backward.mul_6 init: %stages.3.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x2x4x18xf32>, tensor<f32>) -> tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.backward.const_9 = stablehlo.constant dense<18.0> : tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.backward.div_10 = stablehlo.divide %stages.3.blocks.0.norm.backward.reduce_8, %stages.3.blocks.0.norm.backward.const_9 : tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.backward.bcast_11 = stablehlo.broadcast_in_dim %stages.3.blocks.0.norm.backward.div_10, dims = [0, 1, 2] : (tensor<5x2x4xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.backward.reduce_12 = stablehlo.reduce(%stages.3.blocks.0.norm.backward.mul_5 init: %stages.3.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x2x4x18xf32>, tensor<f32>) -> tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.backward.div_13 = stablehlo.divide %stages.3.blocks.0.norm.backward.reduce_12, %stages.3.blocks.0.norm.backward.const_9 : tensor<5x2x4xf32>
    %stages.3.blocks.0.norm.backward.bcast_14 = stablehlo.broadcast_in_dim %stages.3.blocks.0.norm.backward.div_13, dims = [0, 1, 2] : (tensor<5x2x4xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.backward.sub_15 = stablehlo.subtract %stages.3.blocks.0.norm.backward.mul_5, %stages.3.blocks.0.norm.backward.bcast_14 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.backward.mul_16 = stablehlo.multiply %stages.3.blocks.0.norm.backward.mul_3, %stages.3.blocks.0.norm.backward.bcast_11 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.backward.sub_17 = stablehlo.subtract %stages.3.blocks.0.norm.backward.sub_15, %stages.3.blocks.0.norm.backward.mul_16 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.conv_dw.out.grad = stablehlo.multiply %stages.3.blocks.0.norm.backward.sub_17, %stages.3.blocks.0.norm.backward.bcast_2 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.backward.mul_18 = stablehlo.multiply %stages.3.blocks.0.norm.out.grad, %stages.3.blocks.0.norm.backward.mul_3 : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.norm.weight.grad = stablehlo.reduce(%stages.3.blocks.0.norm.backward.mul_18 init: %stages.3.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x2x4x18xf32>, tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.norm.bias.grad = stablehlo.reduce(%stages.3.blocks.0.norm.out.grad init: %stages.3.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x2x4x18xf32>, tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.conv_dw.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.conv_dw.bias.grad = stablehlo.reduce(%stages.3.blocks.0.conv_dw.out.grad init: %stages.3.blocks.0.conv_dw.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x2x4x18xf32>, tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.conv_dw.backward.reshape_1 = stablehlo.reshape %stages.3.blocks.0.conv_dw.weight : (tensor<18x1x7x7xf32>) -> tensor<18x1x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.backward.transpose_2 = stablehlo.transpose %stages.3.blocks.0.conv_dw.backward.reshape_1, dims = [3, 4, 1, 0, 2] : (tensor<18x1x1x7x7xf32>) -> tensor<7x7x1x18x1xf32>
    %stages.3.blocks.0.conv_dw.backward.reshape_3 = stablehlo.reshape %stages.3.blocks.0.conv_dw.backward.transpose_2 : (tensor<7x7x1x18x1xf32>) -> tensor<7x7x1x18xf32>
    %stages.3.blocks.0.conv_dw.backward.reverse_4 = stablehlo.reverse %stages.3.blocks.0.conv_dw.backward.reshape_3, dims = [0, 1] : tensor<7x7x1x18xf32>
    %stages.3.blocks.0.conv_dw.backward.compare_5 = stablehlo.compare EQ, %stages.3.blocks.0.conv_dw.backward.reverse_4, %stages.3.blocks.0.conv_dw.backward.reverse_4 : (tensor<7x7x1x18xf32>, tensor<7x7x1x18xf32>) -> tensor<7x7x1x18xi1>
    %stages.3.blocks.0.conv_dw.backward.const_6 = stablehlo.constant dense<0x7FC00000> : tensor<7x7x1x18xf32>
    %stages.3.blocks.0.conv_dw.backward.select_7 = stablehlo.select %stages.3.blocks.0.conv_dw.backward.compare_5, %stages.3.blocks.0.conv_dw.backward.reverse_4, %stages.3.blocks.0.conv_dw.backward.const_6 : tensor<7x7x1x18xi1>, tensor<7x7x1x18xf32>
    %stages.3.blocks.0.conv_dw.backward.share = stablehlo.convolution(%stages.3.blocks.0.conv_dw.out.grad, %stages.3.blocks.0.conv_dw.backward.select_7) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 1 : i64, feature_group_count = 18 : i64} : (tensor<5x2x4x18xf32>, tensor<7x7x1x18xf32>) -> tensor<5x2x4x18xf32>
    %stages.3.downsample.1.out.grad = stablehlo.add %stages.3.blocks.0.out.grad, %stages.3.blocks.0.conv_dw.backward.share : tensor<5x2x4x18xf32>
    %stages.3.blocks.0.conv_dw.backward.conv_8 = stablehlo.convolution(%stages.3.downsample.1.out, %stages.3.blocks.0.conv_dw.out.grad) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 18 : i64, feature_group_count = 1 : i64} : (tensor<5x2x4x18xf32>, tensor<5x2x4x18xf32>) -> tensor<7x7x1x18xf32>
    %stages.3.blocks.0.conv_dw.weight.grad = stablehlo.transpose %stages.3.blocks.0.conv_dw.backward.conv_8, dims = [3, 2, 0, 1] : (tensor<7x7x1x18xf32>) -> tensor<18x1x7x7xf32>
    %stages.3.downsample.1.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.downsample.1.bias.grad = stablehlo.reduce(%stages.3.downsample.1.out.grad init: %stages.3.downsample.1.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x2x4x18xf32>, tensor<f32>) -> tensor<18xf32>
    %stages.3.downsample.1.backward.reshape_1 = stablehlo.reshape %stages.3.downsample.1.out.grad : (tensor<5x2x4x18xf32>) -> tensor<40x18xf32>
    %stages.3.downsample.1.backward.transpose_2 = stablehlo.transpose %stages.3.downsample.1.weight, dims = [0, 2, 3, 1] : (tensor<18x14x2x2xf32>) -> tensor<18x2x2x14xf32>
    %stages.3.downsample.1.backward.reshape_3 = stablehlo.reshape %stages.3.downsample.1.backward.transpose_2 : (tensor<18x2x2x14xf32>) -> tensor<18x56xf32>
    %stages.3.downsample.1.backward.dot_4 = stablehlo.dot_general %stages.3.downsample.1.backward.reshape_1, %stages.3.downsample.1.backward.reshape_3, contracting_dims = [1] x [0] : (tensor<40x18xf32>, tensor<18x56xf32>) -> tensor<40x56xf32>
    %stages.3.downsample.1.backward.reshape_5 = stablehlo.reshape %stages.3.downsample.1.backward.dot_4 : (tensor<40x56xf32>) -> tensor<5x2x4x2x2x14xf32>
    %stages.3.downsample.1.backward.transpose_6 = stablehlo.transpose %stages.3.downsample.1.backward.reshape_5, dims = [0, 1, 3, 2, 4, 5] : (tensor<5x2x4x2x2x14xf32>) -> tensor<5x2x2x4x2x14xf32>
    %stages.3.downsample.0.out.grad = stablehlo.reshape %stages.3.downsample.1.backward.transpose_6 : (tensor<5x2x2x4x2x14xf32>) -> tensor<5x4x8x14xf32>
    %stages.3.downsample.1.backward.reshape_7 = stablehlo.reshape %stages.3.downsample.0.out : (tensor<5x4x8x14xf32>) -> tensor<5x2x2x4x2x14xf32>
    %stages.3.downsample.1.backward.transpose_8 = stablehlo.transpose %stages.3.downsample.1.backward.reshape_7, dims = [0, 1, 3, 2, 4, 5] : (tensor<5x2x2x4x2x14xf32>) -> tensor<5x2x4x2x2x14xf32>
    %stages.3.downsample.1.backward.reshape_9 = stablehlo.reshape %stages.3.downsample.1.backward.transpose_8 : (tensor<5x2x4x2x2x14xf32>) -> tensor<40x56xf32>
    %stages.3.downsample.1.backward.dot_10 = stablehlo.dot_general %stages.3.downsample.1.backward.reshape_1, %stages.3.downsample.1.backward.reshape_9, contracting_dims = [0] x [0] : (tensor<40x18xf32>, tensor<40x56xf32>) -> tensor<18x56xf32>
    %stages.3.downsample.1.backward.reshape_11 = stablehlo.reshape %stages.3.downsample.1.backward.dot_10 : (tensor<18x56xf32>) -> tensor<18x2x2x14xf32>
    %stages.3.downsample.1.weight.grad = stablehlo.transpose %stages.3.downsample.1.backward.reshape_11, dims = [0, 3, 1, 2] : (tensor<18x2x2x14xf32>) -> tensor<18x14x2x2xf32>
    %stages.3.downsample.0.backward.bcast_0 = stablehlo.broadcast_in_dim %stages.3.downsample.0.div_3, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.3.downsample.0.backward.sub_1 = stablehlo.subtract %stages.2.blocks.1.out, %stages.3.downsample.0.backward.bcast_0 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.backward.bcast_2 = stablehlo.broadcast_in_dim %stages.3.downsample.0.rsqrt_12, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.3.downsample.0.backward.mul_3 = stablehlo.multiply %stages.3.downsample.0.backward.sub_1, %stages.3.downsample.0.backward.bcast_2 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.backward.bcast_4 = stablehlo.broadcast_in_dim %stages.3.downsample.0.weight, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.3.downsample.0.backward.mul_5 = stablehlo.multiply %stages.3.downsample.0.out.grad, %stages.3.downsample.0.backward.bcast_4 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.backward.mul_6 = stablehlo.multiply %stages.3.downsample.0.backward.mul_5, %stages.3.downsample.0.backward.mul_3 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.downsample.0.backward.reduce_8 = stablehlo.reduce(%stages.3.downsample.0.backward.mul_6 init: %stages.3.downsample.0.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<5x4x8xf32>
    %stages.3.downsample.0.backward.const_9 = stablehlo.constant dense<14.0> : tensor<5x4x8xf32>
    %stages.3.downsample.0.backward.div_10 = stablehlo.divide %stages.3.downsample.0.backward.reduce_8, %stages.3.downsample.0.backward.const_9 : tensor<5x4x8xf32>
    %stages.3.downsample.0.backward.bcast_11 = stablehlo.broadcast_in_dim %stages.3.downsample.0.backward.div_10, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.3.downsample.0.backward.reduce_12 = stablehlo.reduce(%stages.3.downsample.0.backward.mul_5 init: %stages.3.downsample.0.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<5x4x8xf32>
    %stages.3.downsample.0.backward.div_13 = stablehlo.divide %stages.3.downsample.0.backward.reduce_12, %stages.3.downsample.0.backward.const_9 : tensor<5x4x8xf32>
    %stages.3.downsample.0.backward.bcast_14 = stablehlo.broadcast_in_dim %stages.3.downsample.0.backward.div_13, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.3.downsample.0.backward.sub_15 = stablehlo.subtract %stages.3.downsample.0.backward.mul_5, %stages.3.downsample.0.backward.bcast_14 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.backward.mul_16 = stablehlo.multiply %stages.3.downsample.0.backward.mul_3, %stages.3.downsample.0.backward.bcast_11 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.backward.sub_17 = stablehlo.subtract %stages.3.downsample.0.backward.sub_15, %stages.3.downsample.0.backward.mul_16 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.out.grad = stablehlo.multiply %stages.3.downsample.0.backward.sub_17, %stages.3.downsample.0.backward.bcast_2 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.backward.mul_18 = stablehlo.multiply %stages.3.downsample.0.out.grad, %stages.3.downsample.0.backward.mul_3 : tensor<5x4x8x14xf32>
    %stages.3.downsample.0.weight.grad = stablehlo.reduce(%stages.3.downsample.0.backward.mul_18 init: %stages.3.downsample.0.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<14xf32>
    %stages.3.downsample.0.bias.grad = stablehlo.reduce(%stages.3.downsample.0.out.grad init: %stages.3.downsample.0.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.backward.mul_0 = stablehlo.multiply %stages.2.blocks.1.out.grad, %stages.2.blocks.1.bcast_1 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.mlp.fc2.out.grad = stablehlo.multiply %stages.2.blocks.1.backward.mul_0, %stages.2.blocks.1.bcast_0 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.backward.mul_1 = stablehlo.multiply %stages.2.blocks.1.backward.mul_0, %stages.2.blocks.1.mlp.fc2.out : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.backward.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.gamma.grad = stablehlo.reduce(%stages.2.blocks.1.backward.mul_1 init: %stages.2.blocks.1.backward.const_2) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.mlp.fc2.bias.grad = stablehlo.reduce(%stages.2.blocks.1.mlp.fc2.out.grad init: %stages.2.blocks.1.mlp.fc2.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.backward.reshape_1 = stablehlo.reshape %stages.2.blocks.1.mlp.fc2.out.grad : (tensor<5x4x8x14xf32>) -> tensor<160x14xf32>
    %stages.2.blocks.1.mlp.fc2.backward.dot_2 = stablehlo.dot_general %stages.2.blocks.1.mlp.fc2.backward.reshape_1, %stages.2.blocks.1.mlp.fc2.weight, contracting_dims = [1] x [0] : (tensor<160x14xf32>, tensor<14x56xf32>) -> tensor<160x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.grad = stablehlo.dot_general %stages.2.blocks.1.mlp.fc2.backward.reshape_1, %stages.2.blocks.1.mlp.fc2.reshape_0, contracting_dims = [0] x [0] : (tensor<160x14xf32>, tensor<160x56xf32>) -> tensor<14x56xf32>
    %stages.2.blocks.1.mlp.act.out.grad = stablehlo.reshape %stages.2.blocks.1.mlp.fc2.backward.dot_2 : (tensor<160x56xf32>) -> tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_1 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.out, %stages.2.blocks.1.mlp.act.backward.const_0 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_2 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.mul_1, %stages.2.blocks.1.mlp.act.backward.mul_1 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_4 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.const_3, %stages.2.blocks.1.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.add_6 = stablehlo.add %stages.2.blocks.1.mlp.act.backward.mul_4, %stages.2.blocks.1.mlp.act.backward.const_5 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_7 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.add_6, %stages.2.blocks.1.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.add_9 = stablehlo.add %stages.2.blocks.1.mlp.act.backward.mul_7, %stages.2.blocks.1.mlp.act.backward.const_8 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_10 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.add_9, %stages.2.blocks.1.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.add_12 = stablehlo.add %stages.2.blocks.1.mlp.act.backward.mul_10, %stages.2.blocks.1.mlp.act.backward.const_11 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_13 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.add_12, %stages.2.blocks.1.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.add_15 = stablehlo.add %stages.2.blocks.1.mlp.act.backward.mul_13, %stages.2.blocks.1.mlp.act.backward.const_14 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_16 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.add_15, %stages.2.blocks.1.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.add_18 = stablehlo.add %stages.2.blocks.1.mlp.act.backward.mul_16, %stages.2.blocks.1.mlp.act.backward.const_17 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_19 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.mul_1, %stages.2.blocks.1.mlp.act.backward.add_18 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_21 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.const_20, %stages.2.blocks.1.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.add_23 = stablehlo.add %stages.2.blocks.1.mlp.act.backward.mul_21, %stages.2.blocks.1.mlp.act.backward.const_22 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_24 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.add_23, %stages.2.blocks.1.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.add_26 = stablehlo.add %stages.2.blocks.1.mlp.act.backward.mul_24, %stages.2.blocks.1.mlp.act.backward.const_25 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_27 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.add_26, %stages.2.blocks.1.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.add_29 = stablehlo.add %stages.2.blocks.1.mlp.act.backward.mul_27, %stages.2.blocks.1.mlp.act.backward.const_28 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_30 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.add_29, %stages.2.blocks.1.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.add_32 = stablehlo.add %stages.2.blocks.1.mlp.act.backward.mul_30, %stages.2.blocks.1.mlp.act.backward.const_31 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_33 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.add_32, %stages.2.blocks.1.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_34 = stablehlo.constant dense<1.0> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.add_35 = stablehlo.add %stages.2.blocks.1.mlp.act.backward.mul_33, %stages.2.blocks.1.mlp.act.backward.const_34 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.div_36 = stablehlo.divide %stages.2.blocks.1.mlp.act.backward.mul_19, %stages.2.blocks.1.mlp.act.backward.add_35 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_37 = stablehlo.constant dense<-1.0> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_38 = stablehlo.constant dense<0.0> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.compare_39 = stablehlo.compare LT, %stages.2.blocks.1.mlp.act.backward.mul_1, %stages.2.blocks.1.mlp.act.backward.const_38 : (tensor<5x4x8x56xf32>, tensor<5x4x8x56xf32>) -> tensor<5x4x8x56xi1>
    %stages.2.blocks.1.mlp.act.backward.select_40 = stablehlo.select %stages.2.blocks.1.mlp.act.backward.compare_39, %stages.2.blocks.1.mlp.act.backward.const_37, %stages.2.blocks.1.mlp.act.backward.const_34 : tensor<5x4x8x56xi1>, tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_41 = stablehlo.constant dense<15.3664> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.compare_42 = stablehlo.compare GE, %stages.2.blocks.1.mlp.act.backward.mul_2, %stages.2.blocks.1.mlp.act.backward.const_41 : (tensor<5x4x8x56xf32>, tensor<5x4x8x56xf32>) -> tensor<5x4x8x56xi1>
    %stages.2.blocks.1.mlp.act.backward.select_43 = stablehlo.select %stages.2.blocks.1.mlp.act.backward.compare_42, %stages.2.blocks.1.mlp.act.backward.select_40, %stages.2.blocks.1.mlp.act.backward.div_36 : tensor<5x4x8x56xi1>, tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_44 = stablehlo.constant dense<0.5> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_45 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.select_43, %stages.2.blocks.1.mlp.act.backward.const_44 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.add_46 = stablehlo.add %stages.2.blocks.1.mlp.act.backward.mul_45, %stages.2.blocks.1.mlp.act.backward.const_44 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_47 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.out, %stages.2.blocks.1.mlp.fc1.out : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_48 = stablehlo.constant dense<-0.5> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_49 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.mul_47, %stages.2.blocks.1.mlp.act.backward.const_48 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.exp_50 = stablehlo.exponential %stages.2.blocks.1.mlp.act.backward.mul_49 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.const_51 = stablehlo.constant dense<0.3989423> : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_52 = stablehlo.multiply %stages.2.blocks.1.mlp.act.backward.exp_50, %stages.2.blocks.1.mlp.act.backward.const_51 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.mul_53 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.out, %stages.2.blocks.1.mlp.act.backward.mul_52 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.act.backward.add_54 = stablehlo.add %stages.2.blocks.1.mlp.act.backward.add_46, %stages.2.blocks.1.mlp.act.backward.mul_53 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.fc1.out.grad = stablehlo.multiply %stages.2.blocks.1.mlp.act.out.grad, %stages.2.blocks.1.mlp.act.backward.add_54 : tensor<5x4x8x56xf32>
    %stages.2.blocks.1.mlp.fc1.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.mlp.fc1.bias.grad = stablehlo.reduce(%stages.2.blocks.1.mlp.fc1.out.grad init: %stages.2.blocks.1.mlp.fc1.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x56xf32>, tensor<f32>) -> tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.backward.reshape_1 = stablehlo.reshape %stages.2.blocks.1.mlp.fc1.out.grad : (tensor<5x4x8x56xf32>) -> tensor<160x56xf32>
    %stages.2.blocks.1.mlp.fc1.backward.dot_2 = stablehlo.dot_general %stages.2.blocks.1.mlp.fc1.backward.reshape_1, %stages.2.blocks.1.mlp.fc1.weight, contracting_dims = [1] x [0] : (tensor<160x56xf32>, tensor<56x14xf32>) -> tensor<160x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.grad = stablehlo.dot_general %stages.2.blocks.1.mlp.fc1.backward.reshape_1, %stages.2.blocks.1.mlp.fc1.reshape_0, contracting_dims = [0] x [0] : (tensor<160x56xf32>, tensor<160x14xf32>) -> tensor<56x14xf32>
    %stages.2.blocks.1.norm.out.grad = stablehlo.reshape %stages.2.blocks.1.mlp.fc1.backward.dot_2 : (tensor<160x14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.backward.bcast_0 = stablehlo.broadcast_in_dim %stages.2.blocks.1.norm.div_3, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.backward.sub_1 = stablehlo.subtract %stages.2.blocks.1.conv_dw.out, %stages.2.blocks.1.norm.backward.bcast_0 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.backward.bcast_2 = stablehlo.broadcast_in_dim %stages.2.blocks.1.norm.rsqrt_12, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.backward.mul_3 = stablehlo.multiply %stages.2.blocks.1.norm.backward.sub_1, %stages.2.blocks.1.norm.backward.bcast_2 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.backward.bcast_4 = stablehlo.broadcast_in_dim %stages.2.blocks.1.norm.weight, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.backward.mul_5 = stablehlo.multiply %stages.2.blocks.1.norm.out.grad, %stages.2.blocks.1.norm.backward.bcast_4 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.backward.mul_6 = stablehlo.multiply %stages.2.blocks.1.norm.backward.mul_5, %stages.2.blocks.1.norm.backward.mul_3 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.norm.backward.reduce_8 = stablehlo.reduce(%stages.2.blocks.1.norm.backward.mul_6 init: %stages.2.blocks.1.norm.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.backward.const_9 = stablehlo.constant dense<14.0> : tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.backward.div_10 = stablehlo.divide %stages.2.blocks.1.norm.backward.reduce_8, %stages.2.blocks.1.norm.backward.const_9 : tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.backward.bcast_11 = stablehlo.broadcast_in_dim %stages.2.blocks.1.norm.backward.div_10, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.backward.reduce_12 = stablehlo.reduce(%stages.2.blocks.1.norm.backward.mul_5 init: %stages.2.blocks.1.norm.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.backward.div_13 = stablehlo.divide %stages.2.blocks.1.norm.backward.reduce_12, %stages.2.blocks.1.norm.backward.const_9 : tensor<5x4x8xf32>
    %stages.2.blocks.1.norm.backward.bcast_14 = stablehlo.broadcast_in_dim %stages.2.blocks.1.norm.backward.div_13, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.backward.sub_15 = stablehlo.subtract %stages.2.blocks.1.norm.backward.mul_5, %stages.2.blocks.1.norm.backward.bcast_14 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.backward.mul_16 = stablehlo.multiply %stages.2.blocks.1.norm.backward.mul_3, %stages.2.blocks.1.norm.backward.bcast_11 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.backward.sub_17 = stablehlo.subtract %stages.2.blocks.1.norm.backward.sub_15, %stages.2.blocks.1.norm.backward.mul_16 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.conv_dw.out.grad = stablehlo.multiply %stages.2.blocks.1.norm.backward.sub_17, %stages.2.blocks.1.norm.backward.bcast_2 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.backward.mul_18 = stablehlo.multiply %stages.2.blocks.1.norm.out.grad, %stages.2.blocks.1.norm.backward.mul_3 : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.norm.weight.grad = stablehlo.reduce(%stages.2.blocks.1.norm.backward.mul_18 init: %stages.2.blocks.1.norm.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.norm.bias.grad = stablehlo.reduce(%stages.2.blocks.1.norm.out.grad init: %stages.2.blocks.1.norm.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.conv_dw.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.conv_dw.bias.grad = stablehlo.reduce(%stages.2.blocks.1.conv_dw.out.grad init: %stages.2.blocks.1.conv_dw.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.conv_dw.backward.reshape_1 = stablehlo.reshape %stages.2.blocks.1.conv_dw.weight : (tensor<14x1x7x7xf32>) -> tensor<14x1x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.backward.transpose_2 = stablehlo.transpose %stages.2.blocks.1.conv_dw.backward.reshape_1, dims = [3, 4, 1, 0, 2] : (tensor<14x1x1x7x7xf32>) -> tensor<7x7x1x14x1xf32>
    %stages.2.blocks.1.conv_dw.backward.reshape_3 = stablehlo.reshape %stages.2.blocks.1.conv_dw.backward.transpose_2 : (tensor<7x7x1x14x1xf32>) -> tensor<7x7x1x14xf32>
    %stages.2.blocks.1.conv_dw.backward.reverse_4 = stablehlo.reverse %stages.2.blocks.1.conv_dw.backward.reshape_3, dims = [0, 1] : tensor<7x7x1x14xf32>
    %stages.2.blocks.1.conv_dw.backward.compare_5 = stablehlo.compare EQ, %stages.2.blocks.1.conv_dw.backward.reverse_4, %stages.2.blocks.1.conv_dw.backward.reverse_4 : (tensor<7x7x1x14xf32>, tensor<7x7x1x14xf32>) -> tensor<7x7x1x14xi1>
    %stages.2.blocks.1.conv_dw.backward.const_6 = stablehlo.constant dense<0x7FC00000> : tensor<7x7x1x14xf32>
    %stages.2.blocks.1.conv_dw.backward.select_7 = stablehlo.select %stages.2.blocks.1.conv_dw.backward.compare_5, %stages.2.blocks.1.conv_dw.backward.reverse_4, %stages.2.blocks.1.conv_dw.backward.const_6 : tensor<7x7x1x14xi1>, tensor<7x7x1x14xf32>
    %stages.2.blocks.1.conv_dw.backward.share = stablehlo.convolution(%stages.2.blocks.1.conv_dw.out.grad, %stages.2.blocks.1.conv_dw.backward.select_7) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 1 : i64, feature_group_count = 14 : i64} : (tensor<5x4x8x14xf32>, tensor<7x7x1x14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.out.grad = stablehlo.add %stages.2.blocks.1.out.grad, %stages.2.blocks.1.conv_dw.backward.share : tensor<5x4x8x14xf32>
    %stages.2.blocks.1.conv_dw.backward.conv_8 = stablehlo.convolution(%stages.2.blocks.0.out, %stages.2.blocks.1.conv_dw.out.grad) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 14 : i64, feature_group_count = 1 : i64} : (tensor<5x4x8x14xf32>, tensor<5x4x8x14xf32>) -> tensor<7x7x1x14xf32>
    %stages.2.blocks.1.conv_dw.weight.grad = stablehlo.transpose %stages.2.blocks.1.conv_dw.backward.conv_8, dims = [3, 2, 0, 1] : (tensor<7x7x1x14xf32>) -> tensor<14x1x7x7xf32>
    %stages.2.blocks.0.backward.mul_0 = stablehlo.multiply %stages.2.blocks.0.out.grad, %stages.2.blocks.0.bcast_1 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.mlp.fc2.out.grad = stablehlo.multiply %stages.2.blocks.0.backward.mul_0, %stages.2.blocks.0.bcast_0 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.backward.mul_1 = stablehlo.multiply %stages.2.blocks.0.backward.mul_0, %stages.2.blocks.0.mlp.fc2.out : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.backward.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.gamma.grad = stablehlo.reduce(%stages.2.blocks.0.backward.mul_1 init: %stages.2.blocks.0.backward.const_2) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.mlp.fc2.bias.grad = stablehlo.reduce(%stages.2.blocks.0.mlp.fc2.out.grad init: %stages.2.blocks.0.mlp.fc2.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.backward.reshape_1 = stablehlo.reshape %stages.2.blocks.0.mlp.fc2.out.grad : (tensor<5x4x8x14xf32>) -> tensor<160x14xf32>
    %stages.2.blocks.0.mlp.fc2.backward.dot_2 = stablehlo.dot_general %stages.2.blocks.0.mlp.fc2.backward.reshape_1, %stages.2.blocks.0.mlp.fc2.weight, contracting_dims = [1] x [0] : (tensor<160x14xf32>, tensor<14x56xf32>) -> tensor<160x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.grad = stablehlo.dot_general %stages.2.blocks.0.mlp.fc2.backward.reshape_1, %stages.2.blocks.0.mlp.fc2.reshape_0, contracting_dims = [0] x [0] : (tensor<160x14xf32>, tensor<160x56xf32>) -> tensor<14x56xf32>
    %stages.2.blocks.0.mlp.act.out.grad = stablehlo.reshape %stages.2.blocks.0.mlp.fc2.backward.dot_2 : (tensor<160x56xf32>) -> tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_1 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.out, %stages.2.blocks.0.mlp.act.backward.const_0 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_2 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.mul_1, %stages.2.blocks.0.mlp.act.backward.mul_1 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_4 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.const_3, %stages.2.blocks.0.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.add_6 = stablehlo.add %stages.2.blocks.0.mlp.act.backward.mul_4, %stages.2.blocks.0.mlp.act.backward.const_5 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_7 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.add_6, %stages.2.blocks.0.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.add_9 = stablehlo.add %stages.2.blocks.0.mlp.act.backward.mul_7, %stages.2.blocks.0.mlp.act.backward.const_8 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_10 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.add_9, %stages.2.blocks.0.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.add_12 = stablehlo.add %stages.2.blocks.0.mlp.act.backward.mul_10, %stages.2.blocks.0.mlp.act.backward.const_11 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_13 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.add_12, %stages.2.blocks.0.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.add_15 = stablehlo.add %stages.2.blocks.0.mlp.act.backward.mul_13, %stages.2.blocks.0.mlp.act.backward.const_14 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_16 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.add_15, %stages.2.blocks.0.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.add_18 = stablehlo.add %stages.2.blocks.0.mlp.act.backward.mul_16, %stages.2.blocks.0.mlp.act.backward.const_17 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_19 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.mul_1, %stages.2.blocks.0.mlp.act.backward.add_18 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_21 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.const_20, %stages.2.blocks.0.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.add_23 = stablehlo.add %stages.2.blocks.0.mlp.act.backward.mul_21, %stages.2.blocks.0.mlp.act.backward.const_22 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_24 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.add_23, %stages.2.blocks.0.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.add_26 = stablehlo.add %stages.2.blocks.0.mlp.act.backward.mul_24, %stages.2.blocks.0.mlp.act.backward.const_25 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_27 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.add_26, %stages.2.blocks.0.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.add_29 = stablehlo.add %stages.2.blocks.0.mlp.act.backward.mul_27, %stages.2.blocks.0.mlp.act.backward.const_28 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_30 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.add_29, %stages.2.blocks.0.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.add_32 = stablehlo.add %stages.2.blocks.0.mlp.act.backward.mul_30, %stages.2.blocks.0.mlp.act.backward.const_31 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_33 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.add_32, %stages.2.blocks.0.mlp.act.backward.mul_2 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_34 = stablehlo.constant dense<1.0> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.add_35 = stablehlo.add %stages.2.blocks.0.mlp.act.backward.mul_33, %stages.2.blocks.0.mlp.act.backward.const_34 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.div_36 = stablehlo.divide %stages.2.blocks.0.mlp.act.backward.mul_19, %stages.2.blocks.0.mlp.act.backward.add_35 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_37 = stablehlo.constant dense<-1.0> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_38 = stablehlo.constant dense<0.0> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.compare_39 = stablehlo.compare LT, %stages.2.blocks.0.mlp.act.backward.mul_1, %stages.2.blocks.0.mlp.act.backward.const_38 : (tensor<5x4x8x56xf32>, tensor<5x4x8x56xf32>) -> tensor<5x4x8x56xi1>
    %stages.2.blocks.0.mlp.act.backward.select_40 = stablehlo.select %stages.2.blocks.0.mlp.act.backward.compare_39, %stages.2.blocks.0.mlp.act.backward.const_37, %stages.2.blocks.0.mlp.act.backward.const_34 : tensor<5x4x8x56xi1>, tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_41 = stablehlo.constant dense<15.3664> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.compare_42 = stablehlo.compare GE, %stages.2.blocks.0.mlp.act.backward.mul_2, %stages.2.blocks.0.mlp.act.backward.const_41 : (tensor<5x4x8x56xf32>, tensor<5x4x8x56xf32>) -> tensor<5x4x8x56xi1>
    %stages.2.blocks.0.mlp.act.backward.select_43 = stablehlo.select %stages.2.blocks.0.mlp.act.backward.compare_42, %stages.2.blocks.0.mlp.act.backward.select_40, %stages.2.blocks.0.mlp.act.backward.div_36 : tensor<5x4x8x56xi1>, tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_44 = stablehlo.constant dense<0.5> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_45 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.select_43, %stages.2.blocks.0.mlp.act.backward.const_44 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.add_46 = stablehlo.add %stages.2.blocks.0.mlp.act.backward.mul_45, %stages.2.blocks.0.mlp.act.backward.const_44 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_47 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.out, %stages.2.blocks.0.mlp.fc1.out : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_48 = stablehlo.constant dense<-0.5> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_49 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.mul_47, %stages.2.blocks.0.mlp.act.backward.const_48 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.exp_50 = stablehlo.exponential %stages.2.blocks.0.mlp.act.backward.mul_49 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.const_51 = stablehlo.constant dense<0.3989423> : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_52 = stablehlo.multiply %stages.2.blocks.0.mlp.act.backward.exp_50, %stages.2.blocks.0.mlp.act.backward.const_51 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.mul_53 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.out, %stages.2.blocks.0.mlp.act.backward.mul_52 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.act.backward.add_54 = stablehlo.add %stages.2.blocks.0.mlp.act.backward.add_46, %stages.2.blocks.0.mlp.act.backward.mul_53 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.fc1.out.grad = stablehlo.multiply %stages.2.blocks.0.mlp.act.out.grad, %stages.2.blocks.0.mlp.act.backward.add_54 : tensor<5x4x8x56xf32>
    %stages.2.blocks.0.mlp.fc1.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.mlp.fc1.bias.grad = stablehlo.reduce(%stages.2.blocks.0.mlp.fc1.out.grad init: %stages.2.blocks.0.mlp.fc1.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x56xf32>, tensor<f32>) -> tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.backward.reshape_1 = stablehlo.reshape %stages.2.blocks.0.mlp.fc1.out.grad : (tensor<5x4x8x56xf32>) -> tensor<160x56xf32>
    %stages.2.blocks.0.mlp.fc1.backward.dot_2 = stablehlo.dot_general %stages.2.blocks.0.mlp.fc1.backward.reshape_1, %stages.2.blocks.0.mlp.fc1.weight, contracting_dims = [1] x [0] : (tensor<160x56xf32>, tensor<56x14xf32>) -> tensor<160x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.grad = stablehlo.dot_general %stages.2.blocks.0.mlp.fc1.backward.reshape_1, %stages.2.blocks.0.mlp.fc1.reshape_0, contracting_dims = [0] x [0] : (tensor<160x56xf32>, tensor<160x14xf32>) -> tensor<56x14xf32>
    %stages.2.blocks.0.norm.out.grad = stablehlo.reshape %stages.2.blocks.0.mlp.fc1.backward.dot_2 : (tensor<160x14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.backward.bcast_0 = stablehlo.broadcast_in_dim %stages.2.blocks.0.norm.div_3, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.backward.sub_1 = stablehlo.subtract %stages.2.blocks.0.conv_dw.out, %stages.2.blocks.0.norm.backward.bcast_0 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.backward.bcast_2 = stablehlo.broadcast_in_dim %stages.2.blocks.0.norm.rsqrt_12, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.backward.mul_3 = stablehlo.multiply %stages.2.blocks.0.norm.backward.sub_1, %stages.2.blocks.0.norm.backward.bcast_2 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.backward.bcast_4 = stablehlo.broadcast_in_dim %stages.2.blocks.0.norm.weight, dims = [3] : (tensor<14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.backward.mul_5 = stablehlo.multiply %stages.2.blocks.0.norm.out.grad, %stages.2.blocks.0.norm.backward.bcast_4 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.backward.mul_6 = stablehlo.multiply %stages.2.blocks.0.norm.backward.mul_5, %stages.2.blocks.0.norm.backward.mul_3 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.norm.backward.reduce_8 = stablehlo.reduce(%stages.2.blocks.0.norm.backward.mul_6 init: %stages.2.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.backward.const_9 = stablehlo.constant dense<14.0> : tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.backward.div_10 = stablehlo.divide %stages.2.blocks.0.norm.backward.reduce_8, %stages.2.blocks.0.norm.backward.const_9 : tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.backward.bcast_11 = stablehlo.broadcast_in_dim %stages.2.blocks.0.norm.backward.div_10, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.backward.reduce_12 = stablehlo.reduce(%stages.2.blocks.0.norm.backward.mul_5 init: %stages.2.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.backward.div_13 = stablehlo.divide %stages.2.blocks.0.norm.backward.reduce_12, %stages.2.blocks.0.norm.backward.const_9 : tensor<5x4x8xf32>
    %stages.2.blocks.0.norm.backward.bcast_14 = stablehlo.broadcast_in_dim %stages.2.blocks.0.norm.backward.div_13, dims = [0, 1, 2] : (tensor<5x4x8xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.backward.sub_15 = stablehlo.subtract %stages.2.blocks.0.norm.backward.mul_5, %stages.2.blocks.0.norm.backward.bcast_14 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.backward.mul_16 = stablehlo.multiply %stages.2.blocks.0.norm.backward.mul_3, %stages.2.blocks.0.norm.backward.bcast_11 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.backward.sub_17 = stablehlo.subtract %stages.2.blocks.0.norm.backward.sub_15, %stages.2.blocks.0.norm.backward.mul_16 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.conv_dw.out.grad = stablehlo.multiply %stages.2.blocks.0.norm.backward.sub_17, %stages.2.blocks.0.norm.backward.bcast_2 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.backward.mul_18 = stablehlo.multiply %stages.2.blocks.0.norm.out.grad, %stages.2.blocks.0.norm.backward.mul_3 : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.norm.weight.grad = stablehlo.reduce(%stages.2.blocks.0.norm.backward.mul_18 init: %stages.2.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.norm.bias.grad = stablehlo.reduce(%stages.2.blocks.0.norm.out.grad init: %stages.2.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.conv_dw.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.conv_dw.bias.grad = stablehlo.reduce(%stages.2.blocks.0.conv_dw.out.grad init: %stages.2.blocks.0.conv_dw.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.conv_dw.backward.reshape_1 = stablehlo.reshape %stages.2.blocks.0.conv_dw.weight : (tensor<14x1x7x7xf32>) -> tensor<14x1x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.backward.transpose_2 = stablehlo.transpose %stages.2.blocks.0.conv_dw.backward.reshape_1, dims = [3, 4, 1, 0, 2] : (tensor<14x1x1x7x7xf32>) -> tensor<7x7x1x14x1xf32>
    %stages.2.blocks.0.conv_dw.backward.reshape_3 = stablehlo.reshape %stages.2.blocks.0.conv_dw.backward.transpose_2 : (tensor<7x7x1x14x1xf32>) -> tensor<7x7x1x14xf32>
    %stages.2.blocks.0.conv_dw.backward.reverse_4 = stablehlo.reverse %stages.2.blocks.0.conv_dw.backward.reshape_3, dims = [0, 1] : tensor<7x7x1x14xf32>
    %stages.2.blocks.0.conv_dw.backward.compare_5 = stablehlo.compare EQ, %stages.2.blocks.0.conv_dw.backward.reverse_4, %stages.2.blocks.0.conv_dw.backward.reverse_4 : (tensor<7x7x1x14xf32>, tensor<7x7x1x14xf32>) -> tensor<7x7x1x14xi1>
    %stages.2.blocks.0.conv_dw.backward.const_6 = stablehlo.constant dense<0x7FC00000> : tensor<7x7x1x14xf32>
    %stages.2.blocks.0.conv_dw.backward.select_7 = stablehlo.select %stages.2.blocks.0.conv_dw.backward.compare_5, %stages.2.blocks.0.conv_dw.backward.reverse_4, %stages.2.blocks.0.conv_dw.backward.const_6 : tensor<7x7x1x14xi1>, tensor<7x7x1x14xf32>
    %stages.2.blocks.0.conv_dw.backward.share = stablehlo.convolution(%stages.2.blocks.0.conv_dw.out.grad, %stages.2.blocks.0.conv_dw.backward.select_7) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 1 : i64, feature_group_count = 14 : i64} : (tensor<5x4x8x14xf32>, tensor<7x7x1x14xf32>) -> tensor<5x4x8x14xf32>
    %stages.2.downsample.1.out.grad = stablehlo.add %stages.2.blocks.0.out.grad, %stages.2.blocks.0.conv_dw.backward.share : tensor<5x4x8x14xf32>
    %stages.2.blocks.0.conv_dw.backward.conv_8 = stablehlo.convolution(%stages.2.downsample.1.out, %stages.2.blocks.0.conv_dw.out.grad) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 14 : i64, feature_group_count = 1 : i64} : (tensor<5x4x8x14xf32>, tensor<5x4x8x14xf32>) -> tensor<7x7x1x14xf32>
    %stages.2.blocks.0.conv_dw.weight.grad = stablehlo.transpose %stages.2.blocks.0.conv_dw.backward.conv_8, dims = [3, 2, 0, 1] : (tensor<7x7x1x14xf32>) -> tensor<14x1x7x7xf32>
    %stages.2.downsample.1.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.downsample.1.bias.grad = stablehlo.reduce(%stages.2.downsample.1.out.grad init: %stages.2.downsample.1.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x8x14xf32>, tensor<f32>) -> tensor<14xf32>
    %stages.2.downsample.1.backward.reshape_1 = stablehlo.reshape %stages.2.downsample.1.out.grad : (tensor<5x4x8x14xf32>) -> tensor<160x14xf32>
    %stages.2.downsample.1.backward.transpose_2 = stablehlo.transpose %stages.2.downsample.1.weight, dims = [0, 2, 3, 1] : (tensor<14x10x2x2xf32>) -> tensor<14x2x2x10xf32>
    %stages.2.downsample.1.backward.reshape_3 = stablehlo.reshape %stages.2.downsample.1.backward.transpose_2 : (tensor<14x2x2x10xf32>) -> tensor<14x40xf32>
    %stages.2.downsample.1.backward.dot_4 = stablehlo.dot_general %stages.2.downsample.1.backward.reshape_1, %stages.2.downsample.1.backward.reshape_3, contracting_dims = [1] x [0] : (tensor<160x14xf32>, tensor<14x40xf32>) -> tensor<160x40xf32>
    %stages.2.downsample.1.backward.reshape_5 = stablehlo.reshape %stages.2.downsample.1.backward.dot_4 : (tensor<160x40xf32>) -> tensor<5x4x8x2x2x10xf32>
    %stages.2.downsample.1.backward.transpose_6 = stablehlo.transpose %stages.2.downsample.1.backward.reshape_5, dims = [0, 1, 3, 2, 4, 5] : (tensor<5x4x8x2x2x10xf32>) -> tensor<5x4x2x8x2x10xf32>
    %stages.2.downsample.1.backward.reshape_7 = stablehlo.reshape %stages.2.downsample.1.backward.transpose_6 : (tensor<5x4x2x8x2x10xf32>) -> tensor<5x8x16x10xf32>
    %stages.2.downsample.0.out.grad = stablehlo.pad %stages.2.downsample.1.backward.reshape_7, %stages.2.downsample.1.backward.const_0, low = [0, 0, 0, 0], high = [0, 1, 0, 0], interior = [0, 0, 0, 0] : (tensor<5x8x16x10xf32>, tensor<f32>) -> tensor<5x9x16x10xf32>
    %stages.2.downsample.1.backward.slice_8 = stablehlo.slice %stages.2.downsample.0.out [0:5, 0:8, 0:16, 0:10] : (tensor<5x9x16x10xf32>) -> tensor<5x8x16x10xf32>
    %stages.2.downsample.1.backward.reshape_9 = stablehlo.reshape %stages.2.downsample.1.backward.slice_8 : (tensor<5x8x16x10xf32>) -> tensor<5x4x2x8x2x10xf32>
    %stages.2.downsample.1.backward.transpose_10 = stablehlo.transpose %stages.2.downsample.1.backward.reshape_9, dims = [0, 1, 3, 2, 4, 5] : (tensor<5x4x2x8x2x10xf32>) -> tensor<5x4x8x2x2x10xf32>
    %stages.2.downsample.1.backward.reshape_11 = stablehlo.reshape %stages.2.downsample.1.backward.transpose_10 : (tensor<5x4x8x2x2x10xf32>) -> tensor<160x40xf32>
    %stages.2.downsample.1.backward.dot_12 = stablehlo.dot_general %stages.2.downsample.1.backward.reshape_1, %stages.2.downsample.1.backward.reshape_11, contracting_dims = [0] x [0] : (tensor<160x14xf32>, tensor<160x40xf32>) -> tensor<14x40xf32>
    %stages.2.downsample.1.backward.reshape_13 = stablehlo.reshape %stages.2.downsample.1.backward.dot_12 : (tensor<14x40xf32>) -> tensor<14x2x2x10xf32>
    %stages.2.downsample.1.weight.grad = stablehlo.transpose %stages.2.downsample.1.backward.reshape_13, dims = [0, 3, 1, 2] : (tensor<14x2x2x10xf32>) -> tensor<14x10x2x2xf32>
    %stages.2.downsample.0.backward.bcast_0 = stablehlo.broadcast_in_dim %stages.2.downsample.0.div_3, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.2.downsample.0.backward.sub_1 = stablehlo.subtract %stages.1.blocks.0.out, %stages.2.downsample.0.backward.bcast_0 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.backward.bcast_2 = stablehlo.broadcast_in_dim %stages.2.downsample.0.rsqrt_12, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.2.downsample.0.backward.mul_3 = stablehlo.multiply %stages.2.downsample.0.backward.sub_1, %stages.2.downsample.0.backward.bcast_2 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.backward.bcast_4 = stablehlo.broadcast_in_dim %stages.2.downsample.0.weight, dims = [3] : (tensor<10xf32>) -> tensor<5x9x16x10xf32>
    %stages.2.downsample.0.backward.mul_5 = stablehlo.multiply %stages.2.downsample.0.out.grad, %stages.2.downsample.0.backward.bcast_4 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.backward.mul_6 = stablehlo.multiply %stages.2.downsample.0.backward.mul_5, %stages.2.downsample.0.backward.mul_3 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.downsample.0.backward.reduce_8 = stablehlo.reduce(%stages.2.downsample.0.backward.mul_6 init: %stages.2.downsample.0.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<5x9x16xf32>
    %stages.2.downsample.0.backward.const_9 = stablehlo.constant dense<10.0> : tensor<5x9x16xf32>
    %stages.2.downsample.0.backward.div_10 = stablehlo.divide %stages.2.downsample.0.backward.reduce_8, %stages.2.downsample.0.backward.const_9 : tensor<5x9x16xf32>
    %stages.2.downsample.0.backward.bcast_11 = stablehlo.broadcast_in_dim %stages.2.downsample.0.backward.div_10, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.2.downsample.0.backward.reduce_12 = stablehlo.reduce(%stages.2.downsample.0.backward.mul_5 init: %stages.2.downsample.0.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<5x9x16xf32>
    %stages.2.downsample.0.backward.div_13 = stablehlo.divide %stages.2.downsample.0.backward.reduce_12, %stages.2.downsample.0.backward.const_9 : tensor<5x9x16xf32>
    %stages.2.downsample.0.backward.bcast_14 = stablehlo.broadcast_in_dim %stages.2.downsample.0.backward.div_13, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.2.downsample.0.backward.sub_15 = stablehlo.subtract %stages.2.downsample.0.backward.mul_5, %stages.2.downsample.0.backward.bcast_14 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.backward.mul_16 = stablehlo.multiply %stages.2.downsample.0.backward.mul_3, %stages.2.downsample.0.backward.bcast_11 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.backward.sub_17 = stablehlo.subtract %stages.2.downsample.0.backward.sub_15, %stages.2.downsample.0.backward.mul_16 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.out.grad = stablehlo.multiply %stages.2.downsample.0.backward.sub_17, %stages.2.downsample.0.backward.bcast_2 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.backward.mul_18 = stablehlo.multiply %stages.2.downsample.0.out.grad, %stages.2.downsample.0.backward.mul_3 : tensor<5x9x16x10xf32>
    %stages.2.downsample.0.weight.grad = stablehlo.reduce(%stages.2.downsample.0.backward.mul_18 init: %stages.2.downsample.0.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<10xf32>
    %stages.2.downsample.0.bias.grad = stablehlo.reduce(%stages.2.downsample.0.out.grad init: %stages.2.downsample.0.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.backward.mul_0 = stablehlo.multiply %stages.1.blocks.0.out.grad, %stages.1.blocks.0.bcast_1 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.mlp.fc2.out.grad = stablehlo.multiply %stages.1.blocks.0.backward.mul_0, %stages.1.blocks.0.bcast_0 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.backward.mul_1 = stablehlo.multiply %stages.1.blocks.0.backward.mul_0, %stages.1.blocks.0.mlp.fc2.out : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.backward.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.gamma.grad = stablehlo.reduce(%stages.1.blocks.0.backward.mul_1 init: %stages.1.blocks.0.backward.const_2) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.mlp.fc2.bias.grad = stablehlo.reduce(%stages.1.blocks.0.mlp.fc2.out.grad init: %stages.1.blocks.0.mlp.fc2.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.backward.reshape_1 = stablehlo.reshape %stages.1.blocks.0.mlp.fc2.out.grad : (tensor<5x9x16x10xf32>) -> tensor<720x10xf32>
    %stages.1.blocks.0.mlp.fc2.backward.dot_2 = stablehlo.dot_general %stages.1.blocks.0.mlp.fc2.backward.reshape_1, %stages.1.blocks.0.mlp.fc2.weight, contracting_dims = [1] x [0] : (tensor<720x10xf32>, tensor<10x40xf32>) -> tensor<720x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.grad = stablehlo.dot_general %stages.1.blocks.0.mlp.fc2.backward.reshape_1, %stages.1.blocks.0.mlp.fc2.reshape_0, contracting_dims = [0] x [0] : (tensor<720x10xf32>, tensor<720x40xf32>) -> tensor<10x40xf32>
    %stages.1.blocks.0.mlp.act.out.grad = stablehlo.reshape %stages.1.blocks.0.mlp.fc2.backward.dot_2 : (tensor<720x40xf32>) -> tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_1 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.out, %stages.1.blocks.0.mlp.act.backward.const_0 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_2 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.mul_1, %stages.1.blocks.0.mlp.act.backward.mul_1 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_4 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.const_3, %stages.1.blocks.0.mlp.act.backward.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.add_6 = stablehlo.add %stages.1.blocks.0.mlp.act.backward.mul_4, %stages.1.blocks.0.mlp.act.backward.const_5 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_7 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.add_6, %stages.1.blocks.0.mlp.act.backward.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.add_9 = stablehlo.add %stages.1.blocks.0.mlp.act.backward.mul_7, %stages.1.blocks.0.mlp.act.backward.const_8 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_10 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.add_9, %stages.1.blocks.0.mlp.act.backward.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.add_12 = stablehlo.add %stages.1.blocks.0.mlp.act.backward.mul_10, %stages.1.blocks.0.mlp.act.backward.const_11 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_13 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.add_12, %stages.1.blocks.0.mlp.act.backward.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.add_15 = stablehlo.add %stages.1.blocks.0.mlp.act.backward.mul_13, %stages.1.blocks.0.mlp.act.backward.const_14 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_16 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.add_15, %stages.1.blocks.0.mlp.act.backward.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.add_18 = stablehlo.add %stages.1.blocks.0.mlp.act.backward.mul_16, %stages.1.blocks.0.mlp.act.backward.const_17 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_19 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.mul_1, %stages.1.blocks.0.mlp.act.backward.add_18 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_21 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.const_20, %stages.1.blocks.0.mlp.act.backward.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.add_23 = stablehlo.add %stages.1.blocks.0.mlp.act.backward.mul_21, %stages.1.blocks.0.mlp.act.backward.const_22 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_24 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.add_23, %stages.1.blocks.0.mlp.act.backward.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.add_26 = stablehlo.add %stages.1.blocks.0.mlp.act.backward.mul_24, %stages.1.blocks.0.mlp.act.backward.const_25 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_27 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.add_26, %stages.1.blocks.0.mlp.act.backward.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.add_29 = stablehlo.add %stages.1.blocks.0.mlp.act.backward.mul_27, %stages.1.blocks.0.mlp.act.backward.const_28 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_30 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.add_29, %stages.1.blocks.0.mlp.act.backward.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.add_32 = stablehlo.add %stages.1.blocks.0.mlp.act.backward.mul_30, %stages.1.blocks.0.mlp.act.backward.const_31 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_33 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.add_32, %stages.1.blocks.0.mlp.act.backward.mul_2 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_34 = stablehlo.constant dense<1.0> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.add_35 = stablehlo.add %stages.1.blocks.0.mlp.act.backward.mul_33, %stages.1.blocks.0.mlp.act.backward.const_34 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.div_36 = stablehlo.divide %stages.1.blocks.0.mlp.act.backward.mul_19, %stages.1.blocks.0.mlp.act.backward.add_35 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_37 = stablehlo.constant dense<-1.0> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_38 = stablehlo.constant dense<0.0> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.compare_39 = stablehlo.compare LT, %stages.1.blocks.0.mlp.act.backward.mul_1, %stages.1.blocks.0.mlp.act.backward.const_38 : (tensor<5x9x16x40xf32>, tensor<5x9x16x40xf32>) -> tensor<5x9x16x40xi1>
    %stages.1.blocks.0.mlp.act.backward.select_40 = stablehlo.select %stages.1.blocks.0.mlp.act.backward.compare_39, %stages.1.blocks.0.mlp.act.backward.const_37, %stages.1.blocks.0.mlp.act.backward.const_34 : tensor<5x9x16x40xi1>, tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_41 = stablehlo.constant dense<15.3664> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.compare_42 = stablehlo.compare GE, %stages.1.blocks.0.mlp.act.backward.mul_2, %stages.1.blocks.0.mlp.act.backward.const_41 : (tensor<5x9x16x40xf32>, tensor<5x9x16x40xf32>) -> tensor<5x9x16x40xi1>
    %stages.1.blocks.0.mlp.act.backward.select_43 = stablehlo.select %stages.1.blocks.0.mlp.act.backward.compare_42, %stages.1.blocks.0.mlp.act.backward.select_40, %stages.1.blocks.0.mlp.act.backward.div_36 : tensor<5x9x16x40xi1>, tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_44 = stablehlo.constant dense<0.5> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_45 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.select_43, %stages.1.blocks.0.mlp.act.backward.const_44 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.add_46 = stablehlo.add %stages.1.blocks.0.mlp.act.backward.mul_45, %stages.1.blocks.0.mlp.act.backward.const_44 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_47 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.out, %stages.1.blocks.0.mlp.fc1.out : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_48 = stablehlo.constant dense<-0.5> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_49 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.mul_47, %stages.1.blocks.0.mlp.act.backward.const_48 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.exp_50 = stablehlo.exponential %stages.1.blocks.0.mlp.act.backward.mul_49 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.const_51 = stablehlo.constant dense<0.3989423> : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_52 = stablehlo.multiply %stages.1.blocks.0.mlp.act.backward.exp_50, %stages.1.blocks.0.mlp.act.backward.const_51 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.mul_53 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.out, %stages.1.blocks.0.mlp.act.backward.mul_52 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.act.backward.add_54 = stablehlo.add %stages.1.blocks.0.mlp.act.backward.add_46, %stages.1.blocks.0.mlp.act.backward.mul_53 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.fc1.out.grad = stablehlo.multiply %stages.1.blocks.0.mlp.act.out.grad, %stages.1.blocks.0.mlp.act.backward.add_54 : tensor<5x9x16x40xf32>
    %stages.1.blocks.0.mlp.fc1.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.mlp.fc1.bias.grad = stablehlo.reduce(%stages.1.blocks.0.mlp.fc1.out.grad init: %stages.1.blocks.0.mlp.fc1.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x9x16x40xf32>, tensor<f32>) -> tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.backward.reshape_1 = stablehlo.reshape %stages.1.blocks.0.mlp.fc1.out.grad : (tensor<5x9x16x40xf32>) -> tensor<720x40xf32>
    %stages.1.blocks.0.mlp.fc1.backward.dot_2 = stablehlo.dot_general %stages.1.blocks.0.mlp.fc1.backward.reshape_1, %stages.1.blocks.0.mlp.fc1.weight, contracting_dims = [1] x [0] : (tensor<720x40xf32>, tensor<40x10xf32>) -> tensor<720x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.grad = stablehlo.dot_general %stages.1.blocks.0.mlp.fc1.backward.reshape_1, %stages.1.blocks.0.mlp.fc1.reshape_0, contracting_dims = [0] x [0] : (tensor<720x40xf32>, tensor<720x10xf32>) -> tensor<40x10xf32>
    %stages.1.blocks.0.norm.out.grad = stablehlo.reshape %stages.1.blocks.0.mlp.fc1.backward.dot_2 : (tensor<720x10xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.backward.bcast_0 = stablehlo.broadcast_in_dim %stages.1.blocks.0.norm.div_3, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.backward.sub_1 = stablehlo.subtract %stages.1.blocks.0.conv_dw.out, %stages.1.blocks.0.norm.backward.bcast_0 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.backward.bcast_2 = stablehlo.broadcast_in_dim %stages.1.blocks.0.norm.rsqrt_12, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.backward.mul_3 = stablehlo.multiply %stages.1.blocks.0.norm.backward.sub_1, %stages.1.blocks.0.norm.backward.bcast_2 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.backward.bcast_4 = stablehlo.broadcast_in_dim %stages.1.blocks.0.norm.weight, dims = [3] : (tensor<10xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.backward.mul_5 = stablehlo.multiply %stages.1.blocks.0.norm.out.grad, %stages.1.blocks.0.norm.backward.bcast_4 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.backward.mul_6 = stablehlo.multiply %stages.1.blocks.0.norm.backward.mul_5, %stages.1.blocks.0.norm.backward.mul_3 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.norm.backward.reduce_8 = stablehlo.reduce(%stages.1.blocks.0.norm.backward.mul_6 init: %stages.1.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.backward.const_9 = stablehlo.constant dense<10.0> : tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.backward.div_10 = stablehlo.divide %stages.1.blocks.0.norm.backward.reduce_8, %stages.1.blocks.0.norm.backward.const_9 : tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.backward.bcast_11 = stablehlo.broadcast_in_dim %stages.1.blocks.0.norm.backward.div_10, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.backward.reduce_12 = stablehlo.reduce(%stages.1.blocks.0.norm.backward.mul_5 init: %stages.1.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.backward.div_13 = stablehlo.divide %stages.1.blocks.0.norm.backward.reduce_12, %stages.1.blocks.0.norm.backward.const_9 : tensor<5x9x16xf32>
    %stages.1.blocks.0.norm.backward.bcast_14 = stablehlo.broadcast_in_dim %stages.1.blocks.0.norm.backward.div_13, dims = [0, 1, 2] : (tensor<5x9x16xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.backward.sub_15 = stablehlo.subtract %stages.1.blocks.0.norm.backward.mul_5, %stages.1.blocks.0.norm.backward.bcast_14 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.backward.mul_16 = stablehlo.multiply %stages.1.blocks.0.norm.backward.mul_3, %stages.1.blocks.0.norm.backward.bcast_11 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.backward.sub_17 = stablehlo.subtract %stages.1.blocks.0.norm.backward.sub_15, %stages.1.blocks.0.norm.backward.mul_16 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.conv_dw.out.grad = stablehlo.multiply %stages.1.blocks.0.norm.backward.sub_17, %stages.1.blocks.0.norm.backward.bcast_2 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.backward.mul_18 = stablehlo.multiply %stages.1.blocks.0.norm.out.grad, %stages.1.blocks.0.norm.backward.mul_3 : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.norm.weight.grad = stablehlo.reduce(%stages.1.blocks.0.norm.backward.mul_18 init: %stages.1.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.norm.bias.grad = stablehlo.reduce(%stages.1.blocks.0.norm.out.grad init: %stages.1.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.conv_dw.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.conv_dw.bias.grad = stablehlo.reduce(%stages.1.blocks.0.conv_dw.out.grad init: %stages.1.blocks.0.conv_dw.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.conv_dw.backward.reshape_1 = stablehlo.reshape %stages.1.blocks.0.conv_dw.weight : (tensor<10x1x7x7xf32>) -> tensor<10x1x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.backward.transpose_2 = stablehlo.transpose %stages.1.blocks.0.conv_dw.backward.reshape_1, dims = [3, 4, 1, 0, 2] : (tensor<10x1x1x7x7xf32>) -> tensor<7x7x1x10x1xf32>
    %stages.1.blocks.0.conv_dw.backward.reshape_3 = stablehlo.reshape %stages.1.blocks.0.conv_dw.backward.transpose_2 : (tensor<7x7x1x10x1xf32>) -> tensor<7x7x1x10xf32>
    %stages.1.blocks.0.conv_dw.backward.reverse_4 = stablehlo.reverse %stages.1.blocks.0.conv_dw.backward.reshape_3, dims = [0, 1] : tensor<7x7x1x10xf32>
    %stages.1.blocks.0.conv_dw.backward.compare_5 = stablehlo.compare EQ, %stages.1.blocks.0.conv_dw.backward.reverse_4, %stages.1.blocks.0.conv_dw.backward.reverse_4 : (tensor<7x7x1x10xf32>, tensor<7x7x1x10xf32>) -> tensor<7x7x1x10xi1>
    %stages.1.blocks.0.conv_dw.backward.const_6 = stablehlo.constant dense<0x7FC00000> : tensor<7x7x1x10xf32>
    %stages.1.blocks.0.conv_dw.backward.select_7 = stablehlo.select %stages.1.blocks.0.conv_dw.backward.compare_5, %stages.1.blocks.0.conv_dw.backward.reverse_4, %stages.1.blocks.0.conv_dw.backward.const_6 : tensor<7x7x1x10xi1>, tensor<7x7x1x10xf32>
    %stages.1.blocks.0.conv_dw.backward.share = stablehlo.convolution(%stages.1.blocks.0.conv_dw.out.grad, %stages.1.blocks.0.conv_dw.backward.select_7) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 1 : i64, feature_group_count = 10 : i64} : (tensor<5x9x16x10xf32>, tensor<7x7x1x10xf32>) -> tensor<5x9x16x10xf32>
    %stages.1.downsample.1.out.grad = stablehlo.add %stages.1.blocks.0.out.grad, %stages.1.blocks.0.conv_dw.backward.share : tensor<5x9x16x10xf32>
    %stages.1.blocks.0.conv_dw.backward.conv_8 = stablehlo.convolution(%stages.1.downsample.1.out, %stages.1.blocks.0.conv_dw.out.grad) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 10 : i64, feature_group_count = 1 : i64} : (tensor<5x9x16x10xf32>, tensor<5x9x16x10xf32>) -> tensor<7x7x1x10xf32>
    %stages.1.blocks.0.conv_dw.weight.grad = stablehlo.transpose %stages.1.blocks.0.conv_dw.backward.conv_8, dims = [3, 2, 0, 1] : (tensor<7x7x1x10xf32>) -> tensor<10x1x7x7xf32>
    %stages.1.downsample.1.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.downsample.1.bias.grad = stablehlo.reduce(%stages.1.downsample.1.out.grad init: %stages.1.downsample.1.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x9x16x10xf32>, tensor<f32>) -> tensor<10xf32>
    %stages.1.downsample.1.backward.reshape_1 = stablehlo.reshape %stages.1.downsample.1.out.grad : (tensor<5x9x16x10xf32>) -> tensor<720x10xf32>
    %stages.1.downsample.1.backward.transpose_2 = stablehlo.transpose %stages.1.downsample.1.weight, dims = [0, 2, 3, 1] : (tensor<10x6x2x2xf32>) -> tensor<10x2x2x6xf32>
    %stages.1.downsample.1.backward.reshape_3 = stablehlo.reshape %stages.1.downsample.1.backward.transpose_2 : (tensor<10x2x2x6xf32>) -> tensor<10x24xf32>
    %stages.1.downsample.1.backward.dot_4 = stablehlo.dot_general %stages.1.downsample.1.backward.reshape_1, %stages.1.downsample.1.backward.reshape_3, contracting_dims = [1] x [0] : (tensor<720x10xf32>, tensor<10x24xf32>) -> tensor<720x24xf32>
    %stages.1.downsample.1.backward.reshape_5 = stablehlo.reshape %stages.1.downsample.1.backward.dot_4 : (tensor<720x24xf32>) -> tensor<5x9x16x2x2x6xf32>
    %stages.1.downsample.1.backward.transpose_6 = stablehlo.transpose %stages.1.downsample.1.backward.reshape_5, dims = [0, 1, 3, 2, 4, 5] : (tensor<5x9x16x2x2x6xf32>) -> tensor<5x9x2x16x2x6xf32>
    %stages.1.downsample.1.backward.reshape_7 = stablehlo.reshape %stages.1.downsample.1.backward.transpose_6 : (tensor<5x9x2x16x2x6xf32>) -> tensor<5x18x32x6xf32>
    %stages.1.downsample.0.out.grad = stablehlo.pad %stages.1.downsample.1.backward.reshape_7, %stages.1.downsample.1.backward.const_0, low = [0, 0, 0, 0], high = [0, 1, 1, 0], interior = [0, 0, 0, 0] : (tensor<5x18x32x6xf32>, tensor<f32>) -> tensor<5x19x33x6xf32>
    %stages.1.downsample.1.backward.slice_8 = stablehlo.slice %stages.1.downsample.0.out [0:5, 0:18, 0:32, 0:6] : (tensor<5x19x33x6xf32>) -> tensor<5x18x32x6xf32>
    %stages.1.downsample.1.backward.reshape_9 = stablehlo.reshape %stages.1.downsample.1.backward.slice_8 : (tensor<5x18x32x6xf32>) -> tensor<5x9x2x16x2x6xf32>
    %stages.1.downsample.1.backward.transpose_10 = stablehlo.transpose %stages.1.downsample.1.backward.reshape_9, dims = [0, 1, 3, 2, 4, 5] : (tensor<5x9x2x16x2x6xf32>) -> tensor<5x9x16x2x2x6xf32>
    %stages.1.downsample.1.backward.reshape_11 = stablehlo.reshape %stages.1.downsample.1.backward.transpose_10 : (tensor<5x9x16x2x2x6xf32>) -> tensor<720x24xf32>
    %stages.1.downsample.1.backward.dot_12 = stablehlo.dot_general %stages.1.downsample.1.backward.reshape_1, %stages.1.downsample.1.backward.reshape_11, contracting_dims = [0] x [0] : (tensor<720x10xf32>, tensor<720x24xf32>) -> tensor<10x24xf32>
    %stages.1.downsample.1.backward.reshape_13 = stablehlo.reshape %stages.1.downsample.1.backward.dot_12 : (tensor<10x24xf32>) -> tensor<10x2x2x6xf32>
    %stages.1.downsample.1.weight.grad = stablehlo.transpose %stages.1.downsample.1.backward.reshape_13, dims = [0, 3, 1, 2] : (tensor<10x2x2x6xf32>) -> tensor<10x6x2x2xf32>
    %stages.1.downsample.0.backward.bcast_0 = stablehlo.broadcast_in_dim %stages.1.downsample.0.div_3, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.1.downsample.0.backward.sub_1 = stablehlo.subtract %stages.0.blocks.0.out, %stages.1.downsample.0.backward.bcast_0 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.backward.bcast_2 = stablehlo.broadcast_in_dim %stages.1.downsample.0.rsqrt_12, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.1.downsample.0.backward.mul_3 = stablehlo.multiply %stages.1.downsample.0.backward.sub_1, %stages.1.downsample.0.backward.bcast_2 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.backward.bcast_4 = stablehlo.broadcast_in_dim %stages.1.downsample.0.weight, dims = [3] : (tensor<6xf32>) -> tensor<5x19x33x6xf32>
    %stages.1.downsample.0.backward.mul_5 = stablehlo.multiply %stages.1.downsample.0.out.grad, %stages.1.downsample.0.backward.bcast_4 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.backward.mul_6 = stablehlo.multiply %stages.1.downsample.0.backward.mul_5, %stages.1.downsample.0.backward.mul_3 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.downsample.0.backward.reduce_8 = stablehlo.reduce(%stages.1.downsample.0.backward.mul_6 init: %stages.1.downsample.0.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<5x19x33xf32>
    %stages.1.downsample.0.backward.const_9 = stablehlo.constant dense<6.0> : tensor<5x19x33xf32>
    %stages.1.downsample.0.backward.div_10 = stablehlo.divide %stages.1.downsample.0.backward.reduce_8, %stages.1.downsample.0.backward.const_9 : tensor<5x19x33xf32>
    %stages.1.downsample.0.backward.bcast_11 = stablehlo.broadcast_in_dim %stages.1.downsample.0.backward.div_10, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.1.downsample.0.backward.reduce_12 = stablehlo.reduce(%stages.1.downsample.0.backward.mul_5 init: %stages.1.downsample.0.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<5x19x33xf32>
    %stages.1.downsample.0.backward.div_13 = stablehlo.divide %stages.1.downsample.0.backward.reduce_12, %stages.1.downsample.0.backward.const_9 : tensor<5x19x33xf32>
    %stages.1.downsample.0.backward.bcast_14 = stablehlo.broadcast_in_dim %stages.1.downsample.0.backward.div_13, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.1.downsample.0.backward.sub_15 = stablehlo.subtract %stages.1.downsample.0.backward.mul_5, %stages.1.downsample.0.backward.bcast_14 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.backward.mul_16 = stablehlo.multiply %stages.1.downsample.0.backward.mul_3, %stages.1.downsample.0.backward.bcast_11 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.backward.sub_17 = stablehlo.subtract %stages.1.downsample.0.backward.sub_15, %stages.1.downsample.0.backward.mul_16 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.out.grad = stablehlo.multiply %stages.1.downsample.0.backward.sub_17, %stages.1.downsample.0.backward.bcast_2 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.backward.mul_18 = stablehlo.multiply %stages.1.downsample.0.out.grad, %stages.1.downsample.0.backward.mul_3 : tensor<5x19x33x6xf32>
    %stages.1.downsample.0.weight.grad = stablehlo.reduce(%stages.1.downsample.0.backward.mul_18 init: %stages.1.downsample.0.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<6xf32>
    %stages.1.downsample.0.bias.grad = stablehlo.reduce(%stages.1.downsample.0.out.grad init: %stages.1.downsample.0.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.backward.mul_0 = stablehlo.multiply %stages.0.blocks.0.out.grad, %stages.0.blocks.0.bcast_1 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.mlp.fc2.out.grad = stablehlo.multiply %stages.0.blocks.0.backward.mul_0, %stages.0.blocks.0.bcast_0 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.backward.mul_1 = stablehlo.multiply %stages.0.blocks.0.backward.mul_0, %stages.0.blocks.0.mlp.fc2.out : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.backward.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.gamma.grad = stablehlo.reduce(%stages.0.blocks.0.backward.mul_1 init: %stages.0.blocks.0.backward.const_2) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.mlp.fc2.bias.grad = stablehlo.reduce(%stages.0.blocks.0.mlp.fc2.out.grad init: %stages.0.blocks.0.mlp.fc2.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.backward.reshape_1 = stablehlo.reshape %stages.0.blocks.0.mlp.fc2.out.grad : (tensor<5x19x33x6xf32>) -> tensor<3135x6xf32>
    %stages.0.blocks.0.mlp.fc2.backward.dot_2 = stablehlo.dot_general %stages.0.blocks.0.mlp.fc2.backward.reshape_1, %stages.0.blocks.0.mlp.fc2.weight, contracting_dims = [1] x [0] : (tensor<3135x6xf32>, tensor<6x24xf32>) -> tensor<3135x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.grad = stablehlo.dot_general %stages.0.blocks.0.mlp.fc2.backward.reshape_1, %stages.0.blocks.0.mlp.fc2.reshape_0, contracting_dims = [0] x [0] : (tensor<3135x6xf32>, tensor<3135x24xf32>) -> tensor<6x24xf32>
    %stages.0.blocks.0.mlp.act.out.grad = stablehlo.reshape %stages.0.blocks.0.mlp.fc2.backward.dot_2 : (tensor<3135x24xf32>) -> tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_1 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.out, %stages.0.blocks.0.mlp.act.backward.const_0 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_2 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.mul_1, %stages.0.blocks.0.mlp.act.backward.mul_1 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_4 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.const_3, %stages.0.blocks.0.mlp.act.backward.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.add_6 = stablehlo.add %stages.0.blocks.0.mlp.act.backward.mul_4, %stages.0.blocks.0.mlp.act.backward.const_5 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_7 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.add_6, %stages.0.blocks.0.mlp.act.backward.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.add_9 = stablehlo.add %stages.0.blocks.0.mlp.act.backward.mul_7, %stages.0.blocks.0.mlp.act.backward.const_8 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_10 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.add_9, %stages.0.blocks.0.mlp.act.backward.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.add_12 = stablehlo.add %stages.0.blocks.0.mlp.act.backward.mul_10, %stages.0.blocks.0.mlp.act.backward.const_11 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_13 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.add_12, %stages.0.blocks.0.mlp.act.backward.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.add_15 = stablehlo.add %stages.0.blocks.0.mlp.act.backward.mul_13, %stages.0.blocks.0.mlp.act.backward.const_14 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_16 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.add_15, %stages.0.blocks.0.mlp.act.backward.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.add_18 = stablehlo.add %stages.0.blocks.0.mlp.act.backward.mul_16, %stages.0.blocks.0.mlp.act.backward.const_17 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_19 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.mul_1, %stages.0.blocks.0.mlp.act.backward.add_18 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_21 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.const_20, %stages.0.blocks.0.mlp.act.backward.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.add_23 = stablehlo.add %stages.0.blocks.0.mlp.act.backward.mul_21, %stages.0.blocks.0.mlp.act.backward.const_22 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_24 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.add_23, %stages.0.blocks.0.mlp.act.backward.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.add_26 = stablehlo.add %stages.0.blocks.0.mlp.act.backward.mul_24, %stages.0.blocks.0.mlp.act.backward.const_25 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_27 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.add_26, %stages.0.blocks.0.mlp.act.backward.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.add_29 = stablehlo.add %stages.0.blocks.0.mlp.act.backward.mul_27, %stages.0.blocks.0.mlp.act.backward.const_28 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_30 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.add_29, %stages.0.blocks.0.mlp.act.backward.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.add_32 = stablehlo.add %stages.0.blocks.0.mlp.act.backward.mul_30, %stages.0.blocks.0.mlp.act.backward.const_31 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_33 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.add_32, %stages.0.blocks.0.mlp.act.backward.mul_2 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_34 = stablehlo.constant dense<1.0> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.add_35 = stablehlo.add %stages.0.blocks.0.mlp.act.backward.mul_33, %stages.0.blocks.0.mlp.act.backward.const_34 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.div_36 = stablehlo.divide %stages.0.blocks.0.mlp.act.backward.mul_19, %stages.0.blocks.0.mlp.act.backward.add_35 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_37 = stablehlo.constant dense<-1.0> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_38 = stablehlo.constant dense<0.0> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.compare_39 = stablehlo.compare LT, %stages.0.blocks.0.mlp.act.backward.mul_1, %stages.0.blocks.0.mlp.act.backward.const_38 : (tensor<5x19x33x24xf32>, tensor<5x19x33x24xf32>) -> tensor<5x19x33x24xi1>
    %stages.0.blocks.0.mlp.act.backward.select_40 = stablehlo.select %stages.0.blocks.0.mlp.act.backward.compare_39, %stages.0.blocks.0.mlp.act.backward.const_37, %stages.0.blocks.0.mlp.act.backward.const_34 : tensor<5x19x33x24xi1>, tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_41 = stablehlo.constant dense<15.3664> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.compare_42 = stablehlo.compare GE, %stages.0.blocks.0.mlp.act.backward.mul_2, %stages.0.blocks.0.mlp.act.backward.const_41 : (tensor<5x19x33x24xf32>, tensor<5x19x33x24xf32>) -> tensor<5x19x33x24xi1>
    %stages.0.blocks.0.mlp.act.backward.select_43 = stablehlo.select %stages.0.blocks.0.mlp.act.backward.compare_42, %stages.0.blocks.0.mlp.act.backward.select_40, %stages.0.blocks.0.mlp.act.backward.div_36 : tensor<5x19x33x24xi1>, tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_44 = stablehlo.constant dense<0.5> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_45 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.select_43, %stages.0.blocks.0.mlp.act.backward.const_44 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.add_46 = stablehlo.add %stages.0.blocks.0.mlp.act.backward.mul_45, %stages.0.blocks.0.mlp.act.backward.const_44 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_47 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.out, %stages.0.blocks.0.mlp.fc1.out : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_48 = stablehlo.constant dense<-0.5> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_49 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.mul_47, %stages.0.blocks.0.mlp.act.backward.const_48 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.exp_50 = stablehlo.exponential %stages.0.blocks.0.mlp.act.backward.mul_49 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.const_51 = stablehlo.constant dense<0.3989423> : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_52 = stablehlo.multiply %stages.0.blocks.0.mlp.act.backward.exp_50, %stages.0.blocks.0.mlp.act.backward.const_51 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.mul_53 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.out, %stages.0.blocks.0.mlp.act.backward.mul_52 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.act.backward.add_54 = stablehlo.add %stages.0.blocks.0.mlp.act.backward.add_46, %stages.0.blocks.0.mlp.act.backward.mul_53 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.fc1.out.grad = stablehlo.multiply %stages.0.blocks.0.mlp.act.out.grad, %stages.0.blocks.0.mlp.act.backward.add_54 : tensor<5x19x33x24xf32>
    %stages.0.blocks.0.mlp.fc1.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.mlp.fc1.bias.grad = stablehlo.reduce(%stages.0.blocks.0.mlp.fc1.out.grad init: %stages.0.blocks.0.mlp.fc1.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x19x33x24xf32>, tensor<f32>) -> tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.backward.reshape_1 = stablehlo.reshape %stages.0.blocks.0.mlp.fc1.out.grad : (tensor<5x19x33x24xf32>) -> tensor<3135x24xf32>
    %stages.0.blocks.0.mlp.fc1.backward.dot_2 = stablehlo.dot_general %stages.0.blocks.0.mlp.fc1.backward.reshape_1, %stages.0.blocks.0.mlp.fc1.weight, contracting_dims = [1] x [0] : (tensor<3135x24xf32>, tensor<24x6xf32>) -> tensor<3135x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.grad = stablehlo.dot_general %stages.0.blocks.0.mlp.fc1.backward.reshape_1, %stages.0.blocks.0.mlp.fc1.reshape_0, contracting_dims = [0] x [0] : (tensor<3135x24xf32>, tensor<3135x6xf32>) -> tensor<24x6xf32>
    %stages.0.blocks.0.norm.out.grad = stablehlo.reshape %stages.0.blocks.0.mlp.fc1.backward.dot_2 : (tensor<3135x6xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.backward.bcast_0 = stablehlo.broadcast_in_dim %stages.0.blocks.0.norm.div_3, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.backward.sub_1 = stablehlo.subtract %stages.0.blocks.0.conv_dw.out, %stages.0.blocks.0.norm.backward.bcast_0 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.backward.bcast_2 = stablehlo.broadcast_in_dim %stages.0.blocks.0.norm.rsqrt_12, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.backward.mul_3 = stablehlo.multiply %stages.0.blocks.0.norm.backward.sub_1, %stages.0.blocks.0.norm.backward.bcast_2 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.backward.bcast_4 = stablehlo.broadcast_in_dim %stages.0.blocks.0.norm.weight, dims = [3] : (tensor<6xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.backward.mul_5 = stablehlo.multiply %stages.0.blocks.0.norm.out.grad, %stages.0.blocks.0.norm.backward.bcast_4 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.backward.mul_6 = stablehlo.multiply %stages.0.blocks.0.norm.backward.mul_5, %stages.0.blocks.0.norm.backward.mul_3 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.norm.backward.reduce_8 = stablehlo.reduce(%stages.0.blocks.0.norm.backward.mul_6 init: %stages.0.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.backward.const_9 = stablehlo.constant dense<6.0> : tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.backward.div_10 = stablehlo.divide %stages.0.blocks.0.norm.backward.reduce_8, %stages.0.blocks.0.norm.backward.const_9 : tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.backward.bcast_11 = stablehlo.broadcast_in_dim %stages.0.blocks.0.norm.backward.div_10, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.backward.reduce_12 = stablehlo.reduce(%stages.0.blocks.0.norm.backward.mul_5 init: %stages.0.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.backward.div_13 = stablehlo.divide %stages.0.blocks.0.norm.backward.reduce_12, %stages.0.blocks.0.norm.backward.const_9 : tensor<5x19x33xf32>
    %stages.0.blocks.0.norm.backward.bcast_14 = stablehlo.broadcast_in_dim %stages.0.blocks.0.norm.backward.div_13, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.backward.sub_15 = stablehlo.subtract %stages.0.blocks.0.norm.backward.mul_5, %stages.0.blocks.0.norm.backward.bcast_14 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.backward.mul_16 = stablehlo.multiply %stages.0.blocks.0.norm.backward.mul_3, %stages.0.blocks.0.norm.backward.bcast_11 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.backward.sub_17 = stablehlo.subtract %stages.0.blocks.0.norm.backward.sub_15, %stages.0.blocks.0.norm.backward.mul_16 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.conv_dw.out.grad = stablehlo.multiply %stages.0.blocks.0.norm.backward.sub_17, %stages.0.blocks.0.norm.backward.bcast_2 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.backward.mul_18 = stablehlo.multiply %stages.0.blocks.0.norm.out.grad, %stages.0.blocks.0.norm.backward.mul_3 : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.norm.weight.grad = stablehlo.reduce(%stages.0.blocks.0.norm.backward.mul_18 init: %stages.0.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.norm.bias.grad = stablehlo.reduce(%stages.0.blocks.0.norm.out.grad init: %stages.0.blocks.0.norm.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.conv_dw.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.conv_dw.bias.grad = stablehlo.reduce(%stages.0.blocks.0.conv_dw.out.grad init: %stages.0.blocks.0.conv_dw.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.conv_dw.backward.reshape_1 = stablehlo.reshape %stages.0.blocks.0.conv_dw.weight : (tensor<6x1x7x7xf32>) -> tensor<6x1x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.backward.transpose_2 = stablehlo.transpose %stages.0.blocks.0.conv_dw.backward.reshape_1, dims = [3, 4, 1, 0, 2] : (tensor<6x1x1x7x7xf32>) -> tensor<7x7x1x6x1xf32>
    %stages.0.blocks.0.conv_dw.backward.reshape_3 = stablehlo.reshape %stages.0.blocks.0.conv_dw.backward.transpose_2 : (tensor<7x7x1x6x1xf32>) -> tensor<7x7x1x6xf32>
    %stages.0.blocks.0.conv_dw.backward.reverse_4 = stablehlo.reverse %stages.0.blocks.0.conv_dw.backward.reshape_3, dims = [0, 1] : tensor<7x7x1x6xf32>
    %stages.0.blocks.0.conv_dw.backward.compare_5 = stablehlo.compare EQ, %stages.0.blocks.0.conv_dw.backward.reverse_4, %stages.0.blocks.0.conv_dw.backward.reverse_4 : (tensor<7x7x1x6xf32>, tensor<7x7x1x6xf32>) -> tensor<7x7x1x6xi1>
    %stages.0.blocks.0.conv_dw.backward.const_6 = stablehlo.constant dense<0x7FC00000> : tensor<7x7x1x6xf32>
    %stages.0.blocks.0.conv_dw.backward.select_7 = stablehlo.select %stages.0.blocks.0.conv_dw.backward.compare_5, %stages.0.blocks.0.conv_dw.backward.reverse_4, %stages.0.blocks.0.conv_dw.backward.const_6 : tensor<7x7x1x6xi1>, tensor<7x7x1x6xf32>
    %stages.0.blocks.0.conv_dw.backward.share = stablehlo.convolution(%stages.0.blocks.0.conv_dw.out.grad, %stages.0.blocks.0.conv_dw.backward.select_7) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 1 : i64, feature_group_count = 6 : i64} : (tensor<5x19x33x6xf32>, tensor<7x7x1x6xf32>) -> tensor<5x19x33x6xf32>
    %stem.1.out.grad = stablehlo.add %stages.0.blocks.0.out.grad, %stages.0.blocks.0.conv_dw.backward.share : tensor<5x19x33x6xf32>
    %stages.0.blocks.0.conv_dw.backward.conv_8 = stablehlo.convolution(%stem.1.out, %stages.0.blocks.0.conv_dw.out.grad) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1]} {batch_group_count = 6 : i64, feature_group_count = 1 : i64} : (tensor<5x19x33x6xf32>, tensor<5x19x33x6xf32>) -> tensor<7x7x1x6xf32>
    %stages.0.blocks.0.conv_dw.weight.grad = stablehlo.transpose %stages.0.blocks.0.conv_dw.backward.conv_8, dims = [3, 2, 0, 1] : (tensor<7x7x1x6xf32>) -> tensor<6x1x7x7xf32>
    %stem.1.backward.bcast_0 = stablehlo.broadcast_in_dim %stem.1.div_3, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stem.1.backward.sub_1 = stablehlo.subtract %stem.0.out, %stem.1.backward.bcast_0 : tensor<5x19x33x6xf32>
    %stem.1.backward.bcast_2 = stablehlo.broadcast_in_dim %stem.1.rsqrt_12, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stem.1.backward.mul_3 = stablehlo.multiply %stem.1.backward.sub_1, %stem.1.backward.bcast_2 : tensor<5x19x33x6xf32>
    %stem.1.backward.bcast_4 = stablehlo.broadcast_in_dim %stem.1.weight, dims = [3] : (tensor<6xf32>) -> tensor<5x19x33x6xf32>
    %stem.1.backward.mul_5 = stablehlo.multiply %stem.1.out.grad, %stem.1.backward.bcast_4 : tensor<5x19x33x6xf32>
    %stem.1.backward.mul_6 = stablehlo.multiply %stem.1.backward.mul_5, %stem.1.backward.mul_3 : tensor<5x19x33x6xf32>
    %stem.1.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %stem.1.backward.reduce_8 = stablehlo.reduce(%stem.1.backward.mul_6 init: %stem.1.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<5x19x33xf32>
    %stem.1.backward.const_9 = stablehlo.constant dense<6.0> : tensor<5x19x33xf32>
    %stem.1.backward.div_10 = stablehlo.divide %stem.1.backward.reduce_8, %stem.1.backward.const_9 : tensor<5x19x33xf32>
    %stem.1.backward.bcast_11 = stablehlo.broadcast_in_dim %stem.1.backward.div_10, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stem.1.backward.reduce_12 = stablehlo.reduce(%stem.1.backward.mul_5 init: %stem.1.backward.const_7) applies stablehlo.add across dimensions = [3] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<5x19x33xf32>
    %stem.1.backward.div_13 = stablehlo.divide %stem.1.backward.reduce_12, %stem.1.backward.const_9 : tensor<5x19x33xf32>
    %stem.1.backward.bcast_14 = stablehlo.broadcast_in_dim %stem.1.backward.div_13, dims = [0, 1, 2] : (tensor<5x19x33xf32>) -> tensor<5x19x33x6xf32>
    %stem.1.backward.sub_15 = stablehlo.subtract %stem.1.backward.mul_5, %stem.1.backward.bcast_14 : tensor<5x19x33x6xf32>
    %stem.1.backward.mul_16 = stablehlo.multiply %stem.1.backward.mul_3, %stem.1.backward.bcast_11 : tensor<5x19x33x6xf32>
    %stem.1.backward.sub_17 = stablehlo.subtract %stem.1.backward.sub_15, %stem.1.backward.mul_16 : tensor<5x19x33x6xf32>
    %stem.0.out.grad = stablehlo.multiply %stem.1.backward.sub_17, %stem.1.backward.bcast_2 : tensor<5x19x33x6xf32>
    %stem.1.backward.mul_18 = stablehlo.multiply %stem.1.out.grad, %stem.1.backward.mul_3 : tensor<5x19x33x6xf32>
    %stem.1.weight.grad = stablehlo.reduce(%stem.1.backward.mul_18 init: %stem.1.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<6xf32>
    %stem.1.bias.grad = stablehlo.reduce(%stem.1.out.grad init: %stem.1.backward.const_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<6xf32>
    %stem.0.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %stem.0.bias.grad = stablehlo.reduce(%stem.0.out.grad init: %stem.0.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x19x33x6xf32>, tensor<f32>) -> tensor<6xf32>
    %stem.0.backward.reshape_1 = stablehlo.reshape %stem.0.out.grad : (tensor<5x19x33x6xf32>) -> tensor<3135x6xf32>
    %stem.0.backward.slice_2 = stablehlo.slice %images [0:5, 0:76, 0:132, 0:3] : (tensor<5x78x134x3xf32>) -> tensor<5x76x132x3xf32>
    %stem.0.backward.reshape_3 = stablehlo.reshape %stem.0.backward.slice_2 : (tensor<5x76x132x3xf32>) -> tensor<5x19x4x33x4x3xf32>
    %stem.0.backward.transpose_4 = stablehlo.transpose %stem.0.backward.reshape_3, dims = [0, 1, 3, 2, 4, 5] : (tensor<5x19x4x33x4x3xf32>) -> tensor<5x19x33x4x4x3xf32>
    %stem.0.backward.reshape_5 = stablehlo.reshape %stem.0.backward.transpose_4 : (tensor<5x19x33x4x4x3xf32>) -> tensor<3135x48xf32>
    %stem.0.backward.dot_6 = stablehlo.dot_general %stem.0.backward.reshape_1, %stem.0.backward.reshape_5, contracting_dims = [0] x [0] : (tensor<3135x6xf32>, tensor<3135x48xf32>) -> tensor<6x48xf32>
    %stem.0.backward.reshape_7 = stablehlo.reshape %stem.0.backward.dot_6 : (tensor<6x48xf32>) -> tensor<6x4x4x3xf32>
    %stem.0.weight.grad = stablehlo.transpose %stem.0.backward.reshape_7, dims = [0, 3, 1, 2] : (tensor<6x4x4x3xf32>) -> tensor<6x3x4x4xf32>
    %stem.0.weight.update.reshape_0 = stablehlo.reshape %stem.0.weight.grad : (tensor<6x3x4x4xf32>) -> tensor<288xf32>
    %stem.0.weight.update.mul_1 = stablehlo.multiply %stem.0.weight.update.reshape_0, %stem.0.weight.update.reshape_0 : tensor<288xf32>
    %stem.0.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stem.0.weight.update.reduce_3 = stablehlo.reduce(%stem.0.weight.update.mul_1 init: %stem.0.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<288xf32>, tensor<f32>) -> tensor<f32>
    %stem.0.weight.squares_so_far = stablehlo.add %stem.0.backward.const_0, %stem.0.weight.update.reduce_3 : tensor<f32>
    %stem.0.weight.update.abs_4 = stablehlo.abs %stem.0.weight.update.reshape_0 : tensor<288xf32>
    %stem.0.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stem.0.weight.update.reduce_6 = stablehlo.reduce(%stem.0.weight.update.abs_4 init: %stem.0.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<288xf32>, tensor<f32>) -> tensor<f32>
    %stem.0.weight.largest_so_far = stablehlo.maximum %stem.0.backward.const_0, %stem.0.weight.update.reduce_6 : tensor<f32>
    %stem.0.bias.update.mul_0 = stablehlo.multiply %stem.0.bias.grad, %stem.0.bias.grad : tensor<6xf32>
    %stem.0.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stem.0.bias.update.reduce_2 = stablehlo.reduce(%stem.0.bias.update.mul_0 init: %stem.0.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stem.0.bias.squares_so_far = stablehlo.add %stem.0.weight.squares_so_far, %stem.0.bias.update.reduce_2 : tensor<f32>
    %stem.0.bias.update.abs_3 = stablehlo.abs %stem.0.bias.grad : tensor<6xf32>
    %stem.0.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stem.0.bias.update.reduce_5 = stablehlo.reduce(%stem.0.bias.update.abs_3 init: %stem.0.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stem.0.bias.largest_so_far = stablehlo.maximum %stem.0.weight.largest_so_far, %stem.0.bias.update.reduce_5 : tensor<f32>
    %stem.1.weight.update.mul_0 = stablehlo.multiply %stem.1.weight.grad, %stem.1.weight.grad : tensor<6xf32>
    %stem.1.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stem.1.weight.update.reduce_2 = stablehlo.reduce(%stem.1.weight.update.mul_0 init: %stem.1.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stem.1.weight.squares_so_far = stablehlo.add %stem.0.bias.squares_so_far, %stem.1.weight.update.reduce_2 : tensor<f32>
    %stem.1.weight.update.abs_3 = stablehlo.abs %stem.1.weight.grad : tensor<6xf32>
    %stem.1.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stem.1.weight.update.reduce_5 = stablehlo.reduce(%stem.1.weight.update.abs_3 init: %stem.1.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stem.1.weight.largest_so_far = stablehlo.maximum %stem.0.bias.largest_so_far, %stem.1.weight.update.reduce_5 : tensor<f32>
    %stem.1.bias.update.mul_0 = stablehlo.multiply %stem.1.bias.grad, %stem.1.bias.grad : tensor<6xf32>
    %stem.1.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stem.1.bias.update.reduce_2 = stablehlo.reduce(%stem.1.bias.update.mul_0 init: %stem.1.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stem.1.bias.squares_so_far = stablehlo.add %stem.1.weight.squares_so_far, %stem.1.bias.update.reduce_2 : tensor<f32>
    %stem.1.bias.update.abs_3 = stablehlo.abs %stem.1.bias.grad : tensor<6xf32>
    %stem.1.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stem.1.bias.update.reduce_5 = stablehlo.reduce(%stem.1.bias.update.abs_3 init: %stem.1.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stem.1.bias.largest_so_far = stablehlo.maximum %stem.1.weight.largest_so_far, %stem.1.bias.update.reduce_5 : tensor<f32>
    %stages.0.blocks.0.conv_dw.weight.update.reshape_0 = stablehlo.reshape %stages.0.blocks.0.conv_dw.weight.grad : (tensor<6x1x7x7xf32>) -> tensor<294xf32>
    %stages.0.blocks.0.conv_dw.weight.update.mul_1 = stablehlo.multiply %stages.0.blocks.0.conv_dw.weight.update.reshape_0, %stages.0.blocks.0.conv_dw.weight.update.reshape_0 : tensor<294xf32>
    %stages.0.blocks.0.conv_dw.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.conv_dw.weight.update.reduce_3 = stablehlo.reduce(%stages.0.blocks.0.conv_dw.weight.update.mul_1 init: %stages.0.blocks.0.conv_dw.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<294xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.conv_dw.weight.squares_so_far = stablehlo.add %stem.1.bias.squares_so_far, %stages.0.blocks.0.conv_dw.weight.update.reduce_3 : tensor<f32>
    %stages.0.blocks.0.conv_dw.weight.update.abs_4 = stablehlo.abs %stages.0.blocks.0.conv_dw.weight.update.reshape_0 : tensor<294xf32>
    %stages.0.blocks.0.conv_dw.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.0.blocks.0.conv_dw.weight.update.reduce_6 = stablehlo.reduce(%stages.0.blocks.0.conv_dw.weight.update.abs_4 init: %stages.0.blocks.0.conv_dw.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<294xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.conv_dw.weight.largest_so_far = stablehlo.maximum %stem.1.bias.largest_so_far, %stages.0.blocks.0.conv_dw.weight.update.reduce_6 : tensor<f32>
    %stages.0.blocks.0.conv_dw.bias.update.mul_0 = stablehlo.multiply %stages.0.blocks.0.conv_dw.bias.grad, %stages.0.blocks.0.conv_dw.bias.grad : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.conv_dw.bias.update.reduce_2 = stablehlo.reduce(%stages.0.blocks.0.conv_dw.bias.update.mul_0 init: %stages.0.blocks.0.conv_dw.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.conv_dw.bias.squares_so_far = stablehlo.add %stages.0.blocks.0.conv_dw.weight.squares_so_far, %stages.0.blocks.0.conv_dw.bias.update.reduce_2 : tensor<f32>
    %stages.0.blocks.0.conv_dw.bias.update.abs_3 = stablehlo.abs %stages.0.blocks.0.conv_dw.bias.grad : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.0.blocks.0.conv_dw.bias.update.reduce_5 = stablehlo.reduce(%stages.0.blocks.0.conv_dw.bias.update.abs_3 init: %stages.0.blocks.0.conv_dw.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.conv_dw.bias.largest_so_far = stablehlo.maximum %stages.0.blocks.0.conv_dw.weight.largest_so_far, %stages.0.blocks.0.conv_dw.bias.update.reduce_5 : tensor<f32>
    %stages.0.blocks.0.norm.weight.update.mul_0 = stablehlo.multiply %stages.0.blocks.0.norm.weight.grad, %stages.0.blocks.0.norm.weight.grad : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.norm.weight.update.reduce_2 = stablehlo.reduce(%stages.0.blocks.0.norm.weight.update.mul_0 init: %stages.0.blocks.0.norm.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.norm.weight.squares_so_far = stablehlo.add %stages.0.blocks.0.conv_dw.bias.squares_so_far, %stages.0.blocks.0.norm.weight.update.reduce_2 : tensor<f32>
    %stages.0.blocks.0.norm.weight.update.abs_3 = stablehlo.abs %stages.0.blocks.0.norm.weight.grad : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.0.blocks.0.norm.weight.update.reduce_5 = stablehlo.reduce(%stages.0.blocks.0.norm.weight.update.abs_3 init: %stages.0.blocks.0.norm.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.norm.weight.largest_so_far = stablehlo.maximum %stages.0.blocks.0.conv_dw.bias.largest_so_far, %stages.0.blocks.0.norm.weight.update.reduce_5 : tensor<f32>
    %stages.0.blocks.0.norm.bias.update.mul_0 = stablehlo.multiply %stages.0.blocks.0.norm.bias.grad, %stages.0.blocks.0.norm.bias.grad : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.norm.bias.update.reduce_2 = stablehlo.reduce(%stages.0.blocks.0.norm.bias.update.mul_0 init: %stages.0.blocks.0.norm.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.norm.bias.squares_so_far = stablehlo.add %stages.0.blocks.0.norm.weight.squares_so_far, %stages.0.blocks.0.norm.bias.update.reduce_2 : tensor<f32>
    %stages.0.blocks.0.norm.bias.update.abs_3 = stablehlo.abs %stages.0.blocks.0.norm.bias.grad : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.0.blocks.0.norm.bias.update.reduce_5 = stablehlo.reduce(%stages.0.blocks.0.norm.bias.update.abs_3 init: %stages.0.blocks.0.norm.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.norm.bias.largest_so_far = stablehlo.maximum %stages.0.blocks.0.norm.weight.largest_so_far, %stages.0.blocks.0.norm.bias.update.reduce_5 : tensor<f32>
    %stages.0.blocks.0.mlp.fc1.weight.update.reshape_0 = stablehlo.reshape %stages.0.blocks.0.mlp.fc1.weight.grad : (tensor<24x6xf32>) -> tensor<144xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.mul_1 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.weight.update.reshape_0, %stages.0.blocks.0.mlp.fc1.weight.update.reshape_0 : tensor<144xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.mlp.fc1.weight.update.reduce_3 = stablehlo.reduce(%stages.0.blocks.0.mlp.fc1.weight.update.mul_1 init: %stages.0.blocks.0.mlp.fc1.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<144xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.mlp.fc1.weight.squares_so_far = stablehlo.add %stages.0.blocks.0.norm.bias.squares_so_far, %stages.0.blocks.0.mlp.fc1.weight.update.reduce_3 : tensor<f32>
    %stages.0.blocks.0.mlp.fc1.weight.update.abs_4 = stablehlo.abs %stages.0.blocks.0.mlp.fc1.weight.update.reshape_0 : tensor<144xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.0.blocks.0.mlp.fc1.weight.update.reduce_6 = stablehlo.reduce(%stages.0.blocks.0.mlp.fc1.weight.update.abs_4 init: %stages.0.blocks.0.mlp.fc1.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<144xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.mlp.fc1.weight.largest_so_far = stablehlo.maximum %stages.0.blocks.0.norm.bias.largest_so_far, %stages.0.blocks.0.mlp.fc1.weight.update.reduce_6 : tensor<f32>
    %stages.0.blocks.0.mlp.fc1.bias.update.mul_0 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.bias.grad, %stages.0.blocks.0.mlp.fc1.bias.grad : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.mlp.fc1.bias.update.reduce_2 = stablehlo.reduce(%stages.0.blocks.0.mlp.fc1.bias.update.mul_0 init: %stages.0.blocks.0.mlp.fc1.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<24xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.mlp.fc1.bias.squares_so_far = stablehlo.add %stages.0.blocks.0.mlp.fc1.weight.squares_so_far, %stages.0.blocks.0.mlp.fc1.bias.update.reduce_2 : tensor<f32>
    %stages.0.blocks.0.mlp.fc1.bias.update.abs_3 = stablehlo.abs %stages.0.blocks.0.mlp.fc1.bias.grad : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.0.blocks.0.mlp.fc1.bias.update.reduce_5 = stablehlo.reduce(%stages.0.blocks.0.mlp.fc1.bias.update.abs_3 init: %stages.0.blocks.0.mlp.fc1.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<24xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.mlp.fc1.bias.largest_so_far = stablehlo.maximum %stages.0.blocks.0.mlp.fc1.weight.largest_so_far, %stages.0.blocks.0.mlp.fc1.bias.update.reduce_5 : tensor<f32>
    %stages.0.blocks.0.mlp.fc2.weight.update.reshape_0 = stablehlo.reshape %stages.0.blocks.0.mlp.fc2.weight.grad : (tensor<6x24xf32>) -> tensor<144xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.mul_1 = stablehlo.multiply %stages.0.blocks.0.mlp.fc2.weight.update.reshape_0, %stages.0.blocks.0.mlp.fc2.weight.update.reshape_0 : tensor<144xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.mlp.fc2.weight.update.reduce_3 = stablehlo.reduce(%stages.0.blocks.0.mlp.fc2.weight.update.mul_1 init: %stages.0.blocks.0.mlp.fc2.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<144xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.mlp.fc2.weight.squares_so_far = stablehlo.add %stages.0.blocks.0.mlp.fc1.bias.squares_so_far, %stages.0.blocks.0.mlp.fc2.weight.update.reduce_3 : tensor<f32>
    %stages.0.blocks.0.mlp.fc2.weight.update.abs_4 = stablehlo.abs %stages.0.blocks.0.mlp.fc2.weight.update.reshape_0 : tensor<144xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.0.blocks.0.mlp.fc2.weight.update.reduce_6 = stablehlo.reduce(%stages.0.blocks.0.mlp.fc2.weight.update.abs_4 init: %stages.0.blocks.0.mlp.fc2.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<144xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.mlp.fc2.weight.largest_so_far = stablehlo.maximum %stages.0.blocks.0.mlp.fc1.bias.largest_so_far, %stages.0.blocks.0.mlp.fc2.weight.update.reduce_6 : tensor<f32>
    %stages.0.blocks.0.mlp.fc2.bias.update.mul_0 = stablehlo.multiply %stages.0.blocks.0.mlp.fc2.bias.grad, %stages.0.blocks.0.mlp.fc2.bias.grad : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.mlp.fc2.bias.update.reduce_2 = stablehlo.reduce(%stages.0.blocks.0.mlp.fc2.bias.update.mul_0 init: %stages.0.blocks.0.mlp.fc2.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.mlp.fc2.bias.squares_so_far = stablehlo.add %stages.0.blocks.0.mlp.fc2.weight.squares_so_far, %stages.0.blocks.0.mlp.fc2.bias.update.reduce_2 : tensor<f32>
    %stages.0.blocks.0.mlp.fc2.bias.update.abs_3 = stablehlo.abs %stages.0.blocks.0.mlp.fc2.bias.grad : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.0.blocks.0.mlp.fc2.bias.update.reduce_5 = stablehlo.reduce(%stages.0.blocks.0.mlp.fc2.bias.update.abs_3 init: %stages.0.blocks.0.mlp.fc2.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.mlp.fc2.bias.largest_so_far = stablehlo.maximum %stages.0.blocks.0.mlp.fc2.weight.largest_so_far, %stages.0.blocks.0.mlp.fc2.bias.update.reduce_5 : tensor<f32>
    %stages.0.blocks.0.gamma.update.mul_0 = stablehlo.multiply %stages.0.blocks.0.gamma.grad, %stages.0.blocks.0.gamma.grad : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.0.blocks.0.gamma.update.reduce_2 = stablehlo.reduce(%stages.0.blocks.0.gamma.update.mul_0 init: %stages.0.blocks.0.gamma.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.gamma.squares_so_far = stablehlo.add %stages.0.blocks.0.mlp.fc2.bias.squares_so_far, %stages.0.blocks.0.gamma.update.reduce_2 : tensor<f32>
    %stages.0.blocks.0.gamma.update.abs_3 = stablehlo.abs %stages.0.blocks.0.gamma.grad : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.0.blocks.0.gamma.update.reduce_5 = stablehlo.reduce(%stages.0.blocks.0.gamma.update.abs_3 init: %stages.0.blocks.0.gamma.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.0.blocks.0.gamma.largest_so_far = stablehlo.maximum %stages.0.blocks.0.mlp.fc2.bias.largest_so_far, %stages.0.blocks.0.gamma.update.reduce_5 : tensor<f32>
    %stages.1.downsample.0.weight.update.mul_0 = stablehlo.multiply %stages.1.downsample.0.weight.grad, %stages.1.downsample.0.weight.grad : tensor<6xf32>
    %stages.1.downsample.0.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.downsample.0.weight.update.reduce_2 = stablehlo.reduce(%stages.1.downsample.0.weight.update.mul_0 init: %stages.1.downsample.0.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.downsample.0.weight.squares_so_far = stablehlo.add %stages.0.blocks.0.gamma.squares_so_far, %stages.1.downsample.0.weight.update.reduce_2 : tensor<f32>
    %stages.1.downsample.0.weight.update.abs_3 = stablehlo.abs %stages.1.downsample.0.weight.grad : tensor<6xf32>
    %stages.1.downsample.0.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.1.downsample.0.weight.update.reduce_5 = stablehlo.reduce(%stages.1.downsample.0.weight.update.abs_3 init: %stages.1.downsample.0.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.downsample.0.weight.largest_so_far = stablehlo.maximum %stages.0.blocks.0.gamma.largest_so_far, %stages.1.downsample.0.weight.update.reduce_5 : tensor<f32>
    %stages.1.downsample.0.bias.update.mul_0 = stablehlo.multiply %stages.1.downsample.0.bias.grad, %stages.1.downsample.0.bias.grad : tensor<6xf32>
    %stages.1.downsample.0.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.downsample.0.bias.update.reduce_2 = stablehlo.reduce(%stages.1.downsample.0.bias.update.mul_0 init: %stages.1.downsample.0.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.downsample.0.bias.squares_so_far = stablehlo.add %stages.1.downsample.0.weight.squares_so_far, %stages.1.downsample.0.bias.update.reduce_2 : tensor<f32>
    %stages.1.downsample.0.bias.update.abs_3 = stablehlo.abs %stages.1.downsample.0.bias.grad : tensor<6xf32>
    %stages.1.downsample.0.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.1.downsample.0.bias.update.reduce_5 = stablehlo.reduce(%stages.1.downsample.0.bias.update.abs_3 init: %stages.1.downsample.0.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.downsample.0.bias.largest_so_far = stablehlo.maximum %stages.1.downsample.0.weight.largest_so_far, %stages.1.downsample.0.bias.update.reduce_5 : tensor<f32>
    %stages.1.downsample.1.weight.update.reshape_0 = stablehlo.reshape %stages.1.downsample.1.weight.grad : (tensor<10x6x2x2xf32>) -> tensor<240xf32>
    %stages.1.downsample.1.weight.update.mul_1 = stablehlo.multiply %stages.1.downsample.1.weight.update.reshape_0, %stages.1.downsample.1.weight.update.reshape_0 : tensor<240xf32>
    %stages.1.downsample.1.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.downsample.1.weight.update.reduce_3 = stablehlo.reduce(%stages.1.downsample.1.weight.update.mul_1 init: %stages.1.downsample.1.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<240xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.downsample.1.weight.squares_so_far = stablehlo.add %stages.1.downsample.0.bias.squares_so_far, %stages.1.downsample.1.weight.update.reduce_3 : tensor<f32>
    %stages.1.downsample.1.weight.update.abs_4 = stablehlo.abs %stages.1.downsample.1.weight.update.reshape_0 : tensor<240xf32>
    %stages.1.downsample.1.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.1.downsample.1.weight.update.reduce_6 = stablehlo.reduce(%stages.1.downsample.1.weight.update.abs_4 init: %stages.1.downsample.1.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<240xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.downsample.1.weight.largest_so_far = stablehlo.maximum %stages.1.downsample.0.bias.largest_so_far, %stages.1.downsample.1.weight.update.reduce_6 : tensor<f32>
    %stages.1.downsample.1.bias.update.mul_0 = stablehlo.multiply %stages.1.downsample.1.bias.grad, %stages.1.downsample.1.bias.grad : tensor<10xf32>
    %stages.1.downsample.1.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.downsample.1.bias.update.reduce_2 = stablehlo.reduce(%stages.1.downsample.1.bias.update.mul_0 init: %stages.1.downsample.1.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.downsample.1.bias.squares_so_far = stablehlo.add %stages.1.downsample.1.weight.squares_so_far, %stages.1.downsample.1.bias.update.reduce_2 : tensor<f32>
    %stages.1.downsample.1.bias.update.abs_3 = stablehlo.abs %stages.1.downsample.1.bias.grad : tensor<10xf32>
    %stages.1.downsample.1.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.1.downsample.1.bias.update.reduce_5 = stablehlo.reduce(%stages.1.downsample.1.bias.update.abs_3 init: %stages.1.downsample.1.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.downsample.1.bias.largest_so_far = stablehlo.maximum %stages.1.downsample.1.weight.largest_so_far, %stages.1.downsample.1.bias.update.reduce_5 : tensor<f32>
    %stages.1.blocks.0.conv_dw.weight.update.reshape_0 = stablehlo.reshape %stages.1.blocks.0.conv_dw.weight.grad : (tensor<10x1x7x7xf32>) -> tensor<490xf32>
    %stages.1.blocks.0.conv_dw.weight.update.mul_1 = stablehlo.multiply %stages.1.blocks.0.conv_dw.weight.update.reshape_0, %stages.1.blocks.0.conv_dw.weight.update.reshape_0 : tensor<490xf32>
    %stages.1.blocks.0.conv_dw.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.conv_dw.weight.update.reduce_3 = stablehlo.reduce(%stages.1.blocks.0.conv_dw.weight.update.mul_1 init: %stages.1.blocks.0.conv_dw.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<490xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.conv_dw.weight.squares_so_far = stablehlo.add %stages.1.downsample.1.bias.squares_so_far, %stages.1.blocks.0.conv_dw.weight.update.reduce_3 : tensor<f32>
    %stages.1.blocks.0.conv_dw.weight.update.abs_4 = stablehlo.abs %stages.1.blocks.0.conv_dw.weight.update.reshape_0 : tensor<490xf32>
    %stages.1.blocks.0.conv_dw.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.1.blocks.0.conv_dw.weight.update.reduce_6 = stablehlo.reduce(%stages.1.blocks.0.conv_dw.weight.update.abs_4 init: %stages.1.blocks.0.conv_dw.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<490xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.conv_dw.weight.largest_so_far = stablehlo.maximum %stages.1.downsample.1.bias.largest_so_far, %stages.1.blocks.0.conv_dw.weight.update.reduce_6 : tensor<f32>
    %stages.1.blocks.0.conv_dw.bias.update.mul_0 = stablehlo.multiply %stages.1.blocks.0.conv_dw.bias.grad, %stages.1.blocks.0.conv_dw.bias.grad : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.conv_dw.bias.update.reduce_2 = stablehlo.reduce(%stages.1.blocks.0.conv_dw.bias.update.mul_0 init: %stages.1.blocks.0.conv_dw.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.conv_dw.bias.squares_so_far = stablehlo.add %stages.1.blocks.0.conv_dw.weight.squares_so_far, %stages.1.blocks.0.conv_dw.bias.update.reduce_2 : tensor<f32>
    %stages.1.blocks.0.conv_dw.bias.update.abs_3 = stablehlo.abs %stages.1.blocks.0.conv_dw.bias.grad : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.1.blocks.0.conv_dw.bias.update.reduce_5 = stablehlo.reduce(%stages.1.blocks.0.conv_dw.bias.update.abs_3 init: %stages.1.blocks.0.conv_dw.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.conv_dw.bias.largest_so_far = stablehlo.maximum %stages.1.blocks.0.conv_dw.weight.largest_so_far, %stages.1.blocks.0.conv_dw.bias.update.reduce_5 : tensor<f32>
    %stages.1.blocks.0.norm.weight.update.mul_0 = stablehlo.multiply %stages.1.blocks.0.norm.weight.grad, %stages.1.blocks.0.norm.weight.grad : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.norm.weight.update.reduce_2 = stablehlo.reduce(%stages.1.blocks.0.norm.weight.update.mul_0 init: %stages.1.blocks.0.norm.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.norm.weight.squares_so_far = stablehlo.add %stages.1.blocks.0.conv_dw.bias.squares_so_far, %stages.1.blocks.0.norm.weight.update.reduce_2 : tensor<f32>
    %stages.1.blocks.0.norm.weight.update.abs_3 = stablehlo.abs %stages.1.blocks.0.norm.weight.grad : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.1.blocks.0.norm.weight.update.reduce_5 = stablehlo.reduce(%stages.1.blocks.0.norm.weight.update.abs_3 init: %stages.1.blocks.0.norm.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.norm.weight.largest_so_far = stablehlo.maximum %stages.1.blocks.0.conv_dw.bias.largest_so_far, %stages.1.blocks.0.norm.weight.update.reduce_5 : tensor<f32>
    %stages.1.blocks.0.norm.bias.update.mul_0 = stablehlo.multiply %stages.1.blocks.0.norm.bias.grad, %stages.1.blocks.0.norm.bias.grad : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.norm.bias.update.reduce_2 = stablehlo.reduce(%stages.1.blocks.0.norm.bias.update.mul_0 init: %stages.1.blocks.0.norm.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.norm.bias.squares_so_far = stablehlo.add %stages.1.blocks.0.norm.weight.squares_so_far, %stages.1.blocks.0.norm.bias.update.reduce_2 : tensor<f32>
    %stages.1.blocks.0.norm.bias.update.abs_3 = stablehlo.abs %stages.1.blocks.0.norm.bias.grad : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.1.blocks.0.norm.bias.update.reduce_5 = stablehlo.reduce(%stages.1.blocks.0.norm.bias.update.abs_3 init: %stages.1.blocks.0.norm.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.norm.bias.largest_so_far = stablehlo.maximum %stages.1.blocks.0.norm.weight.largest_so_far, %stages.1.blocks.0.norm.bias.update.reduce_5 : tensor<f32>
    %stages.1.blocks.0.mlp.fc1.weight.update.reshape_0 = stablehlo.reshape %stages.1.blocks.0.mlp.fc1.weight.grad : (tensor<40x10xf32>) -> tensor<400xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.mul_1 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.weight.update.reshape_0, %stages.1.blocks.0.mlp.fc1.weight.update.reshape_0 : tensor<400xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.mlp.fc1.weight.update.reduce_3 = stablehlo.reduce(%stages.1.blocks.0.mlp.fc1.weight.update.mul_1 init: %stages.1.blocks.0.mlp.fc1.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<400xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.mlp.fc1.weight.squares_so_far = stablehlo.add %stages.1.blocks.0.norm.bias.squares_so_far, %stages.1.blocks.0.mlp.fc1.weight.update.reduce_3 : tensor<f32>
    %stages.1.blocks.0.mlp.fc1.weight.update.abs_4 = stablehlo.abs %stages.1.blocks.0.mlp.fc1.weight.update.reshape_0 : tensor<400xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.1.blocks.0.mlp.fc1.weight.update.reduce_6 = stablehlo.reduce(%stages.1.blocks.0.mlp.fc1.weight.update.abs_4 init: %stages.1.blocks.0.mlp.fc1.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<400xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.mlp.fc1.weight.largest_so_far = stablehlo.maximum %stages.1.blocks.0.norm.bias.largest_so_far, %stages.1.blocks.0.mlp.fc1.weight.update.reduce_6 : tensor<f32>
    %stages.1.blocks.0.mlp.fc1.bias.update.mul_0 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.bias.grad, %stages.1.blocks.0.mlp.fc1.bias.grad : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.mlp.fc1.bias.update.reduce_2 = stablehlo.reduce(%stages.1.blocks.0.mlp.fc1.bias.update.mul_0 init: %stages.1.blocks.0.mlp.fc1.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<40xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.mlp.fc1.bias.squares_so_far = stablehlo.add %stages.1.blocks.0.mlp.fc1.weight.squares_so_far, %stages.1.blocks.0.mlp.fc1.bias.update.reduce_2 : tensor<f32>
    %stages.1.blocks.0.mlp.fc1.bias.update.abs_3 = stablehlo.abs %stages.1.blocks.0.mlp.fc1.bias.grad : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.1.blocks.0.mlp.fc1.bias.update.reduce_5 = stablehlo.reduce(%stages.1.blocks.0.mlp.fc1.bias.update.abs_3 init: %stages.1.blocks.0.mlp.fc1.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<40xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.mlp.fc1.bias.largest_so_far = stablehlo.maximum %stages.1.blocks.0.mlp.fc1.weight.largest_so_far, %stages.1.blocks.0.mlp.fc1.bias.update.reduce_5 : tensor<f32>
    %stages.1.blocks.0.mlp.fc2.weight.update.reshape_0 = stablehlo.reshape %stages.1.blocks.0.mlp.fc2.weight.grad : (tensor<10x40xf32>) -> tensor<400xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.mul_1 = stablehlo.multiply %stages.1.blocks.0.mlp.fc2.weight.update.reshape_0, %stages.1.blocks.0.mlp.fc2.weight.update.reshape_0 : tensor<400xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.mlp.fc2.weight.update.reduce_3 = stablehlo.reduce(%stages.1.blocks.0.mlp.fc2.weight.update.mul_1 init: %stages.1.blocks.0.mlp.fc2.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<400xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.mlp.fc2.weight.squares_so_far = stablehlo.add %stages.1.blocks.0.mlp.fc1.bias.squares_so_far, %stages.1.blocks.0.mlp.fc2.weight.update.reduce_3 : tensor<f32>
    %stages.1.blocks.0.mlp.fc2.weight.update.abs_4 = stablehlo.abs %stages.1.blocks.0.mlp.fc2.weight.update.reshape_0 : tensor<400xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.1.blocks.0.mlp.fc2.weight.update.reduce_6 = stablehlo.reduce(%stages.1.blocks.0.mlp.fc2.weight.update.abs_4 init: %stages.1.blocks.0.mlp.fc2.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<400xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.mlp.fc2.weight.largest_so_far = stablehlo.maximum %stages.1.blocks.0.mlp.fc1.bias.largest_so_far, %stages.1.blocks.0.mlp.fc2.weight.update.reduce_6 : tensor<f32>
    %stages.1.blocks.0.mlp.fc2.bias.update.mul_0 = stablehlo.multiply %stages.1.blocks.0.mlp.fc2.bias.grad, %stages.1.blocks.0.mlp.fc2.bias.grad : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.mlp.fc2.bias.update.reduce_2 = stablehlo.reduce(%stages.1.blocks.0.mlp.fc2.bias.update.mul_0 init: %stages.1.blocks.0.mlp.fc2.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.mlp.fc2.bias.squares_so_far = stablehlo.add %stages.1.blocks.0.mlp.fc2.weight.squares_so_far, %stages.1.blocks.0.mlp.fc2.bias.update.reduce_2 : tensor<f32>
    %stages.1.blocks.0.mlp.fc2.bias.update.abs_3 = stablehlo.abs %stages.1.blocks.0.mlp.fc2.bias.grad : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.1.blocks.0.mlp.fc2.bias.update.reduce_5 = stablehlo.reduce(%stages.1.blocks.0.mlp.fc2.bias.update.abs_3 init: %stages.1.blocks.0.mlp.fc2.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.mlp.fc2.bias.largest_so_far = stablehlo.maximum %stages.1.blocks.0.mlp.fc2.weight.largest_so_far, %stages.1.blocks.0.mlp.fc2.bias.update.reduce_5 : tensor<f32>
    %stages.1.blocks.0.gamma.update.mul_0 = stablehlo.multiply %stages.1.blocks.0.gamma.grad, %stages.1.blocks.0.gamma.grad : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.1.blocks.0.gamma.update.reduce_2 = stablehlo.reduce(%stages.1.blocks.0.gamma.update.mul_0 init: %stages.1.blocks.0.gamma.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.gamma.squares_so_far = stablehlo.add %stages.1.blocks.0.mlp.fc2.bias.squares_so_far, %stages.1.blocks.0.gamma.update.reduce_2 : tensor<f32>
    %stages.1.blocks.0.gamma.update.abs_3 = stablehlo.abs %stages.1.blocks.0.gamma.grad : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.1.blocks.0.gamma.update.reduce_5 = stablehlo.reduce(%stages.1.blocks.0.gamma.update.abs_3 init: %stages.1.blocks.0.gamma.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.1.blocks.0.gamma.largest_so_far = stablehlo.maximum %stages.1.blocks.0.mlp.fc2.bias.largest_so_far, %stages.1.blocks.0.gamma.update.reduce_5 : tensor<f32>
    %stages.2.downsample.0.weight.update.mul_0 = stablehlo.multiply %stages.2.downsample.0.weight.grad, %stages.2.downsample.0.weight.grad : tensor<10xf32>
    %stages.2.downsample.0.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.downsample.0.weight.update.reduce_2 = stablehlo.reduce(%stages.2.downsample.0.weight.update.mul_0 init: %stages.2.downsample.0.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.downsample.0.weight.squares_so_far = stablehlo.add %stages.1.blocks.0.gamma.squares_so_far, %stages.2.downsample.0.weight.update.reduce_2 : tensor<f32>
    %stages.2.downsample.0.weight.update.abs_3 = stablehlo.abs %stages.2.downsample.0.weight.grad : tensor<10xf32>
    %stages.2.downsample.0.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.downsample.0.weight.update.reduce_5 = stablehlo.reduce(%stages.2.downsample.0.weight.update.abs_3 init: %stages.2.downsample.0.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.downsample.0.weight.largest_so_far = stablehlo.maximum %stages.1.blocks.0.gamma.largest_so_far, %stages.2.downsample.0.weight.update.reduce_5 : tensor<f32>
    %stages.2.downsample.0.bias.update.mul_0 = stablehlo.multiply %stages.2.downsample.0.bias.grad, %stages.2.downsample.0.bias.grad : tensor<10xf32>
    %stages.2.downsample.0.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.downsample.0.bias.update.reduce_2 = stablehlo.reduce(%stages.2.downsample.0.bias.update.mul_0 init: %stages.2.downsample.0.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.downsample.0.bias.squares_so_far = stablehlo.add %stages.2.downsample.0.weight.squares_so_far, %stages.2.downsample.0.bias.update.reduce_2 : tensor<f32>
    %stages.2.downsample.0.bias.update.abs_3 = stablehlo.abs %stages.2.downsample.0.bias.grad : tensor<10xf32>
    %stages.2.downsample.0.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.downsample.0.bias.update.reduce_5 = stablehlo.reduce(%stages.2.downsample.0.bias.update.abs_3 init: %stages.2.downsample.0.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.downsample.0.bias.largest_so_far = stablehlo.maximum %stages.2.downsample.0.weight.largest_so_far, %stages.2.downsample.0.bias.update.reduce_5 : tensor<f32>
    %stages.2.downsample.1.weight.update.reshape_0 = stablehlo.reshape %stages.2.downsample.1.weight.grad : (tensor<14x10x2x2xf32>) -> tensor<560xf32>
    %stages.2.downsample.1.weight.update.mul_1 = stablehlo.multiply %stages.2.downsample.1.weight.update.reshape_0, %stages.2.downsample.1.weight.update.reshape_0 : tensor<560xf32>
    %stages.2.downsample.1.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.downsample.1.weight.update.reduce_3 = stablehlo.reduce(%stages.2.downsample.1.weight.update.mul_1 init: %stages.2.downsample.1.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<560xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.downsample.1.weight.squares_so_far = stablehlo.add %stages.2.downsample.0.bias.squares_so_far, %stages.2.downsample.1.weight.update.reduce_3 : tensor<f32>
    %stages.2.downsample.1.weight.update.abs_4 = stablehlo.abs %stages.2.downsample.1.weight.update.reshape_0 : tensor<560xf32>
    %stages.2.downsample.1.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.downsample.1.weight.update.reduce_6 = stablehlo.reduce(%stages.2.downsample.1.weight.update.abs_4 init: %stages.2.downsample.1.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<560xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.downsample.1.weight.largest_so_far = stablehlo.maximum %stages.2.downsample.0.bias.largest_so_far, %stages.2.downsample.1.weight.update.reduce_6 : tensor<f32>
    %stages.2.downsample.1.bias.update.mul_0 = stablehlo.multiply %stages.2.downsample.1.bias.grad, %stages.2.downsample.1.bias.grad : tensor<14xf32>
    %stages.2.downsample.1.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.downsample.1.bias.update.reduce_2 = stablehlo.reduce(%stages.2.downsample.1.bias.update.mul_0 init: %stages.2.downsample.1.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.downsample.1.bias.squares_so_far = stablehlo.add %stages.2.downsample.1.weight.squares_so_far, %stages.2.downsample.1.bias.update.reduce_2 : tensor<f32>
    %stages.2.downsample.1.bias.update.abs_3 = stablehlo.abs %stages.2.downsample.1.bias.grad : tensor<14xf32>
    %stages.2.downsample.1.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.downsample.1.bias.update.reduce_5 = stablehlo.reduce(%stages.2.downsample.1.bias.update.abs_3 init: %stages.2.downsample.1.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.downsample.1.bias.largest_so_far = stablehlo.maximum %stages.2.downsample.1.weight.largest_so_far, %stages.2.downsample.1.bias.update.reduce_5 : tensor<f32>
    %stages.2.blocks.0.conv_dw.weight.update.reshape_0 = stablehlo.reshape %stages.2.blocks.0.conv_dw.weight.grad : (tensor<14x1x7x7xf32>) -> tensor<686xf32>
    %stages.2.blocks.0.conv_dw.weight.update.mul_1 = stablehlo.multiply %stages.2.blocks.0.conv_dw.weight.update.reshape_0, %stages.2.blocks.0.conv_dw.weight.update.reshape_0 : tensor<686xf32>
    %stages.2.blocks.0.conv_dw.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.conv_dw.weight.update.reduce_3 = stablehlo.reduce(%stages.2.blocks.0.conv_dw.weight.update.mul_1 init: %stages.2.blocks.0.conv_dw.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<686xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.conv_dw.weight.squares_so_far = stablehlo.add %stages.2.downsample.1.bias.squares_so_far, %stages.2.blocks.0.conv_dw.weight.update.reduce_3 : tensor<f32>
    %stages.2.blocks.0.conv_dw.weight.update.abs_4 = stablehlo.abs %stages.2.blocks.0.conv_dw.weight.update.reshape_0 : tensor<686xf32>
    %stages.2.blocks.0.conv_dw.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.0.conv_dw.weight.update.reduce_6 = stablehlo.reduce(%stages.2.blocks.0.conv_dw.weight.update.abs_4 init: %stages.2.blocks.0.conv_dw.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<686xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.conv_dw.weight.largest_so_far = stablehlo.maximum %stages.2.downsample.1.bias.largest_so_far, %stages.2.blocks.0.conv_dw.weight.update.reduce_6 : tensor<f32>
    %stages.2.blocks.0.conv_dw.bias.update.mul_0 = stablehlo.multiply %stages.2.blocks.0.conv_dw.bias.grad, %stages.2.blocks.0.conv_dw.bias.grad : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.conv_dw.bias.update.reduce_2 = stablehlo.reduce(%stages.2.blocks.0.conv_dw.bias.update.mul_0 init: %stages.2.blocks.0.conv_dw.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.conv_dw.bias.squares_so_far = stablehlo.add %stages.2.blocks.0.conv_dw.weight.squares_so_far, %stages.2.blocks.0.conv_dw.bias.update.reduce_2 : tensor<f32>
    %stages.2.blocks.0.conv_dw.bias.update.abs_3 = stablehlo.abs %stages.2.blocks.0.conv_dw.bias.grad : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.0.conv_dw.bias.update.reduce_5 = stablehlo.reduce(%stages.2.blocks.0.conv_dw.bias.update.abs_3 init: %stages.2.blocks.0.conv_dw.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.conv_dw.bias.largest_so_far = stablehlo.maximum %stages.2.blocks.0.conv_dw.weight.largest_so_far, %stages.2.blocks.0.conv_dw.bias.update.reduce_5 : tensor<f32>
    %stages.2.blocks.0.norm.weight.update.mul_0 = stablehlo.multiply %stages.2.blocks.0.norm.weight.grad, %stages.2.blocks.0.norm.weight.grad : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.norm.weight.update.reduce_2 = stablehlo.reduce(%stages.2.blocks.0.norm.weight.update.mul_0 init: %stages.2.blocks.0.norm.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.norm.weight.squares_so_far = stablehlo.add %stages.2.blocks.0.conv_dw.bias.squares_so_far, %stages.2.blocks.0.norm.weight.update.reduce_2 : tensor<f32>
    %stages.2.blocks.0.norm.weight.update.abs_3 = stablehlo.abs %stages.2.blocks.0.norm.weight.grad : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.0.norm.weight.update.reduce_5 = stablehlo.reduce(%stages.2.blocks.0.norm.weight.update.abs_3 init: %stages.2.blocks.0.norm.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.norm.weight.largest_so_far = stablehlo.maximum %stages.2.blocks.0.conv_dw.bias.largest_so_far, %stages.2.blocks.0.norm.weight.update.reduce_5 : tensor<f32>
    %stages.2.blocks.0.norm.bias.update.mul_0 = stablehlo.multiply %stages.2.blocks.0.norm.bias.grad, %stages.2.blocks.0.norm.bias.grad : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.norm.bias.update.reduce_2 = stablehlo.reduce(%stages.2.blocks.0.norm.bias.update.mul_0 init: %stages.2.blocks.0.norm.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.norm.bias.squares_so_far = stablehlo.add %stages.2.blocks.0.norm.weight.squares_so_far, %stages.2.blocks.0.norm.bias.update.reduce_2 : tensor<f32>
    %stages.2.blocks.0.norm.bias.update.abs_3 = stablehlo.abs %stages.2.blocks.0.norm.bias.grad : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.0.norm.bias.update.reduce_5 = stablehlo.reduce(%stages.2.blocks.0.norm.bias.update.abs_3 init: %stages.2.blocks.0.norm.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.norm.bias.largest_so_far = stablehlo.maximum %stages.2.blocks.0.norm.weight.largest_so_far, %stages.2.blocks.0.norm.bias.update.reduce_5 : tensor<f32>
    %stages.2.blocks.0.mlp.fc1.weight.update.reshape_0 = stablehlo.reshape %stages.2.blocks.0.mlp.fc1.weight.grad : (tensor<56x14xf32>) -> tensor<784xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.mul_1 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.weight.update.reshape_0, %stages.2.blocks.0.mlp.fc1.weight.update.reshape_0 : tensor<784xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.mlp.fc1.weight.update.reduce_3 = stablehlo.reduce(%stages.2.blocks.0.mlp.fc1.weight.update.mul_1 init: %stages.2.blocks.0.mlp.fc1.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<784xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.mlp.fc1.weight.squares_so_far = stablehlo.add %stages.2.blocks.0.norm.bias.squares_so_far, %stages.2.blocks.0.mlp.fc1.weight.update.reduce_3 : tensor<f32>
    %stages.2.blocks.0.mlp.fc1.weight.update.abs_4 = stablehlo.abs %stages.2.blocks.0.mlp.fc1.weight.update.reshape_0 : tensor<784xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.0.mlp.fc1.weight.update.reduce_6 = stablehlo.reduce(%stages.2.blocks.0.mlp.fc1.weight.update.abs_4 init: %stages.2.blocks.0.mlp.fc1.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<784xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.mlp.fc1.weight.largest_so_far = stablehlo.maximum %stages.2.blocks.0.norm.bias.largest_so_far, %stages.2.blocks.0.mlp.fc1.weight.update.reduce_6 : tensor<f32>
    %stages.2.blocks.0.mlp.fc1.bias.update.mul_0 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.bias.grad, %stages.2.blocks.0.mlp.fc1.bias.grad : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.mlp.fc1.bias.update.reduce_2 = stablehlo.reduce(%stages.2.blocks.0.mlp.fc1.bias.update.mul_0 init: %stages.2.blocks.0.mlp.fc1.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<56xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.mlp.fc1.bias.squares_so_far = stablehlo.add %stages.2.blocks.0.mlp.fc1.weight.squares_so_far, %stages.2.blocks.0.mlp.fc1.bias.update.reduce_2 : tensor<f32>
    %stages.2.blocks.0.mlp.fc1.bias.update.abs_3 = stablehlo.abs %stages.2.blocks.0.mlp.fc1.bias.grad : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.0.mlp.fc1.bias.update.reduce_5 = stablehlo.reduce(%stages.2.blocks.0.mlp.fc1.bias.update.abs_3 init: %stages.2.blocks.0.mlp.fc1.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<56xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.mlp.fc1.bias.largest_so_far = stablehlo.maximum %stages.2.blocks.0.mlp.fc1.weight.largest_so_far, %stages.2.blocks.0.mlp.fc1.bias.update.reduce_5 : tensor<f32>
    %stages.2.blocks.0.mlp.fc2.weight.update.reshape_0 = stablehlo.reshape %stages.2.blocks.0.mlp.fc2.weight.grad : (tensor<14x56xf32>) -> tensor<784xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.mul_1 = stablehlo.multiply %stages.2.blocks.0.mlp.fc2.weight.update.reshape_0, %stages.2.blocks.0.mlp.fc2.weight.update.reshape_0 : tensor<784xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.mlp.fc2.weight.update.reduce_3 = stablehlo.reduce(%stages.2.blocks.0.mlp.fc2.weight.update.mul_1 init: %stages.2.blocks.0.mlp.fc2.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<784xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.mlp.fc2.weight.squares_so_far = stablehlo.add %stages.2.blocks.0.mlp.fc1.bias.squares_so_far, %stages.2.blocks.0.mlp.fc2.weight.update.reduce_3 : tensor<f32>
    %stages.2.blocks.0.mlp.fc2.weight.update.abs_4 = stablehlo.abs %stages.2.blocks.0.mlp.fc2.weight.update.reshape_0 : tensor<784xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.0.mlp.fc2.weight.update.reduce_6 = stablehlo.reduce(%stages.2.blocks.0.mlp.fc2.weight.update.abs_4 init: %stages.2.blocks.0.mlp.fc2.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<784xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.mlp.fc2.weight.largest_so_far = stablehlo.maximum %stages.2.blocks.0.mlp.fc1.bias.largest_so_far, %stages.2.blocks.0.mlp.fc2.weight.update.reduce_6 : tensor<f32>
    %stages.2.blocks.0.mlp.fc2.bias.update.mul_0 = stablehlo.multiply %stages.2.blocks.0.mlp.fc2.bias.grad, %stages.2.blocks.0.mlp.fc2.bias.grad : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.mlp.fc2.bias.update.reduce_2 = stablehlo.reduce(%stages.2.blocks.0.mlp.fc2.bias.update.mul_0 init: %stages.2.blocks.0.mlp.fc2.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.mlp.fc2.bias.squares_so_far = stablehlo.add %stages.2.blocks.0.mlp.fc2.weight.squares_so_far, %stages.2.blocks.0.mlp.fc2.bias.update.reduce_2 : tensor<f32>
    %stages.2.blocks.0.mlp.fc2.bias.update.abs_3 = stablehlo.abs %stages.2.blocks.0.mlp.fc2.bias.grad : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.0.mlp.fc2.bias.update.reduce_5 = stablehlo.reduce(%stages.2.blocks.0.mlp.fc2.bias.update.abs_3 init: %stages.2.blocks.0.mlp.fc2.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.mlp.fc2.bias.largest_so_far = stablehlo.maximum %stages.2.blocks.0.mlp.fc2.weight.largest_so_far, %stages.2.blocks.0.mlp.fc2.bias.update.reduce_5 : tensor<f32>
    %stages.2.blocks.0.gamma.update.mul_0 = stablehlo.multiply %stages.2.blocks.0.gamma.grad, %stages.2.blocks.0.gamma.grad : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.0.gamma.update.reduce_2 = stablehlo.reduce(%stages.2.blocks.0.gamma.update.mul_0 init: %stages.2.blocks.0.gamma.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.gamma.squares_so_far = stablehlo.add %stages.2.blocks.0.mlp.fc2.bias.squares_so_far, %stages.2.blocks.0.gamma.update.reduce_2 : tensor<f32>
    %stages.2.blocks.0.gamma.update.abs_3 = stablehlo.abs %stages.2.blocks.0.gamma.grad : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.0.gamma.update.reduce_5 = stablehlo.reduce(%stages.2.blocks.0.gamma.update.abs_3 init: %stages.2.blocks.0.gamma.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.0.gamma.largest_so_far = stablehlo.maximum %stages.2.blocks.0.mlp.fc2.bias.largest_so_far, %stages.2.blocks.0.gamma.update.reduce_5 : tensor<f32>
    %stages.2.blocks.1.conv_dw.weight.update.reshape_0 = stablehlo.reshape %stages.2.blocks.1.conv_dw.weight.grad : (tensor<14x1x7x7xf32>) -> tensor<686xf32>
    %stages.2.blocks.1.conv_dw.weight.update.mul_1 = stablehlo.multiply %stages.2.blocks.1.conv_dw.weight.update.reshape_0, %stages.2.blocks.1.conv_dw.weight.update.reshape_0 : tensor<686xf32>
    %stages.2.blocks.1.conv_dw.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.conv_dw.weight.update.reduce_3 = stablehlo.reduce(%stages.2.blocks.1.conv_dw.weight.update.mul_1 init: %stages.2.blocks.1.conv_dw.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<686xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.conv_dw.weight.squares_so_far = stablehlo.add %stages.2.blocks.0.gamma.squares_so_far, %stages.2.blocks.1.conv_dw.weight.update.reduce_3 : tensor<f32>
    %stages.2.blocks.1.conv_dw.weight.update.abs_4 = stablehlo.abs %stages.2.blocks.1.conv_dw.weight.update.reshape_0 : tensor<686xf32>
    %stages.2.blocks.1.conv_dw.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.1.conv_dw.weight.update.reduce_6 = stablehlo.reduce(%stages.2.blocks.1.conv_dw.weight.update.abs_4 init: %stages.2.blocks.1.conv_dw.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<686xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.conv_dw.weight.largest_so_far = stablehlo.maximum %stages.2.blocks.0.gamma.largest_so_far, %stages.2.blocks.1.conv_dw.weight.update.reduce_6 : tensor<f32>
    %stages.2.blocks.1.conv_dw.bias.update.mul_0 = stablehlo.multiply %stages.2.blocks.1.conv_dw.bias.grad, %stages.2.blocks.1.conv_dw.bias.grad : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.conv_dw.bias.update.reduce_2 = stablehlo.reduce(%stages.2.blocks.1.conv_dw.bias.update.mul_0 init: %stages.2.blocks.1.conv_dw.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.conv_dw.bias.squares_so_far = stablehlo.add %stages.2.blocks.1.conv_dw.weight.squares_so_far, %stages.2.blocks.1.conv_dw.bias.update.reduce_2 : tensor<f32>
    %stages.2.blocks.1.conv_dw.bias.update.abs_3 = stablehlo.abs %stages.2.blocks.1.conv_dw.bias.grad : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.1.conv_dw.bias.update.reduce_5 = stablehlo.reduce(%stages.2.blocks.1.conv_dw.bias.update.abs_3 init: %stages.2.blocks.1.conv_dw.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.conv_dw.bias.largest_so_far = stablehlo.maximum %stages.2.blocks.1.conv_dw.weight.largest_so_far, %stages.2.blocks.1.conv_dw.bias.update.reduce_5 : tensor<f32>
    %stages.2.blocks.1.norm.weight.update.mul_0 = stablehlo.multiply %stages.2.blocks.1.norm.weight.grad, %stages.2.blocks.1.norm.weight.grad : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.norm.weight.update.reduce_2 = stablehlo.reduce(%stages.2.blocks.1.norm.weight.update.mul_0 init: %stages.2.blocks.1.norm.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.norm.weight.squares_so_far = stablehlo.add %stages.2.blocks.1.conv_dw.bias.squares_so_far, %stages.2.blocks.1.norm.weight.update.reduce_2 : tensor<f32>
    %stages.2.blocks.1.norm.weight.update.abs_3 = stablehlo.abs %stages.2.blocks.1.norm.weight.grad : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.1.norm.weight.update.reduce_5 = stablehlo.reduce(%stages.2.blocks.1.norm.weight.update.abs_3 init: %stages.2.blocks.1.norm.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.norm.weight.largest_so_far = stablehlo.maximum %stages.2.blocks.1.conv_dw.bias.largest_so_far, %stages.2.blocks.1.norm.weight.update.reduce_5 : tensor<f32>
    %stages.2.blocks.1.norm.bias.update.mul_0 = stablehlo.multiply %stages.2.blocks.1.norm.bias.grad, %stages.2.blocks.1.norm.bias.grad : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.norm.bias.update.reduce_2 = stablehlo.reduce(%stages.2.blocks.1.norm.bias.update.mul_0 init: %stages.2.blocks.1.norm.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.norm.bias.squares_so_far = stablehlo.add %stages.2.blocks.1.norm.weight.squares_so_far, %stages.2.blocks.1.norm.bias.update.reduce_2 : tensor<f32>
    %stages.2.blocks.1.norm.bias.update.abs_3 = stablehlo.abs %stages.2.blocks.1.norm.bias.grad : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.1.norm.bias.update.reduce_5 = stablehlo.reduce(%stages.2.blocks.1.norm.bias.update.abs_3 init: %stages.2.blocks.1.norm.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.norm.bias.largest_so_far = stablehlo.maximum %stages.2.blocks.1.norm.weight.largest_so_far, %stages.2.blocks.1.norm.bias.update.reduce_5 : tensor<f32>
    %stages.2.blocks.1.mlp.fc1.weight.update.reshape_0 = stablehlo.reshape %stages.2.blocks.1.mlp.fc1.weight.grad : (tensor<56x14xf32>) -> tensor<784xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.mul_1 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.weight.update.reshape_0, %stages.2.blocks.1.mlp.fc1.weight.update.reshape_0 : tensor<784xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.mlp.fc1.weight.update.reduce_3 = stablehlo.reduce(%stages.2.blocks.1.mlp.fc1.weight.update.mul_1 init: %stages.2.blocks.1.mlp.fc1.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<784xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.mlp.fc1.weight.squares_so_far = stablehlo.add %stages.2.blocks.1.norm.bias.squares_so_far, %stages.2.blocks.1.mlp.fc1.weight.update.reduce_3 : tensor<f32>
    %stages.2.blocks.1.mlp.fc1.weight.update.abs_4 = stablehlo.abs %stages.2.blocks.1.mlp.fc1.weight.update.reshape_0 : tensor<784xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.1.mlp.fc1.weight.update.reduce_6 = stablehlo.reduce(%stages.2.blocks.1.mlp.fc1.weight.update.abs_4 init: %stages.2.blocks.1.mlp.fc1.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<784xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.mlp.fc1.weight.largest_so_far = stablehlo.maximum %stages.2.blocks.1.norm.bias.largest_so_far, %stages.2.blocks.1.mlp.fc1.weight.update.reduce_6 : tensor<f32>
    %stages.2.blocks.1.mlp.fc1.bias.update.mul_0 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.bias.grad, %stages.2.blocks.1.mlp.fc1.bias.grad : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.mlp.fc1.bias.update.reduce_2 = stablehlo.reduce(%stages.2.blocks.1.mlp.fc1.bias.update.mul_0 init: %stages.2.blocks.1.mlp.fc1.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<56xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.mlp.fc1.bias.squares_so_far = stablehlo.add %stages.2.blocks.1.mlp.fc1.weight.squares_so_far, %stages.2.blocks.1.mlp.fc1.bias.update.reduce_2 : tensor<f32>
    %stages.2.blocks.1.mlp.fc1.bias.update.abs_3 = stablehlo.abs %stages.2.blocks.1.mlp.fc1.bias.grad : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.1.mlp.fc1.bias.update.reduce_5 = stablehlo.reduce(%stages.2.blocks.1.mlp.fc1.bias.update.abs_3 init: %stages.2.blocks.1.mlp.fc1.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<56xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.mlp.fc1.bias.largest_so_far = stablehlo.maximum %stages.2.blocks.1.mlp.fc1.weight.largest_so_far, %stages.2.blocks.1.mlp.fc1.bias.update.reduce_5 : tensor<f32>
    %stages.2.blocks.1.mlp.fc2.weight.update.reshape_0 = stablehlo.reshape %stages.2.blocks.1.mlp.fc2.weight.grad : (tensor<14x56xf32>) -> tensor<784xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.mul_1 = stablehlo.multiply %stages.2.blocks.1.mlp.fc2.weight.update.reshape_0, %stages.2.blocks.1.mlp.fc2.weight.update.reshape_0 : tensor<784xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.mlp.fc2.weight.update.reduce_3 = stablehlo.reduce(%stages.2.blocks.1.mlp.fc2.weight.update.mul_1 init: %stages.2.blocks.1.mlp.fc2.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<784xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.mlp.fc2.weight.squares_so_far = stablehlo.add %stages.2.blocks.1.mlp.fc1.bias.squares_so_far, %stages.2.blocks.1.mlp.fc2.weight.update.reduce_3 : tensor<f32>
    %stages.2.blocks.1.mlp.fc2.weight.update.abs_4 = stablehlo.abs %stages.2.blocks.1.mlp.fc2.weight.update.reshape_0 : tensor<784xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.1.mlp.fc2.weight.update.reduce_6 = stablehlo.reduce(%stages.2.blocks.1.mlp.fc2.weight.update.abs_4 init: %stages.2.blocks.1.mlp.fc2.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<784xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.mlp.fc2.weight.largest_so_far = stablehlo.maximum %stages.2.blocks.1.mlp.fc1.bias.largest_so_far, %stages.2.blocks.1.mlp.fc2.weight.update.reduce_6 : tensor<f32>
    %stages.2.blocks.1.mlp.fc2.bias.update.mul_0 = stablehlo.multiply %stages.2.blocks.1.mlp.fc2.bias.grad, %stages.2.blocks.1.mlp.fc2.bias.grad : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.mlp.fc2.bias.update.reduce_2 = stablehlo.reduce(%stages.2.blocks.1.mlp.fc2.bias.update.mul_0 init: %stages.2.blocks.1.mlp.fc2.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.mlp.fc2.bias.squares_so_far = stablehlo.add %stages.2.blocks.1.mlp.fc2.weight.squares_so_far, %stages.2.blocks.1.mlp.fc2.bias.update.reduce_2 : tensor<f32>
    %stages.2.blocks.1.mlp.fc2.bias.update.abs_3 = stablehlo.abs %stages.2.blocks.1.mlp.fc2.bias.grad : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.1.mlp.fc2.bias.update.reduce_5 = stablehlo.reduce(%stages.2.blocks.1.mlp.fc2.bias.update.abs_3 init: %stages.2.blocks.1.mlp.fc2.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.mlp.fc2.bias.largest_so_far = stablehlo.maximum %stages.2.blocks.1.mlp.fc2.weight.largest_so_far, %stages.2.blocks.1.mlp.fc2.bias.update.reduce_5 : tensor<f32>
    %stages.2.blocks.1.gamma.update.mul_0 = stablehlo.multiply %stages.2.blocks.1.gamma.grad, %stages.2.blocks.1.gamma.grad : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.2.blocks.1.gamma.update.reduce_2 = stablehlo.reduce(%stages.2.blocks.1.gamma.update.mul_0 init: %stages.2.blocks.1.gamma.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.gamma.squares_so_far = stablehlo.add %stages.2.blocks.1.mlp.fc2.bias.squares_so_far, %stages.2.blocks.1.gamma.update.reduce_2 : tensor<f32>
    %stages.2.blocks.1.gamma.update.abs_3 = stablehlo.abs %stages.2.blocks.1.gamma.grad : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.2.blocks.1.gamma.update.reduce_5 = stablehlo.reduce(%stages.2.blocks.1.gamma.update.abs_3 init: %stages.2.blocks.1.gamma.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.2.blocks.1.gamma.largest_so_far = stablehlo.maximum %stages.2.blocks.1.mlp.fc2.bias.largest_so_far, %stages.2.blocks.1.gamma.update.reduce_5 : tensor<f32>
    %stages.3.downsample.0.weight.update.mul_0 = stablehlo.multiply %stages.3.downsample.0.weight.grad, %stages.3.downsample.0.weight.grad : tensor<14xf32>
    %stages.3.downsample.0.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.downsample.0.weight.update.reduce_2 = stablehlo.reduce(%stages.3.downsample.0.weight.update.mul_0 init: %stages.3.downsample.0.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.downsample.0.weight.squares_so_far = stablehlo.add %stages.2.blocks.1.gamma.squares_so_far, %stages.3.downsample.0.weight.update.reduce_2 : tensor<f32>
    %stages.3.downsample.0.weight.update.abs_3 = stablehlo.abs %stages.3.downsample.0.weight.grad : tensor<14xf32>
    %stages.3.downsample.0.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.3.downsample.0.weight.update.reduce_5 = stablehlo.reduce(%stages.3.downsample.0.weight.update.abs_3 init: %stages.3.downsample.0.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.downsample.0.weight.largest_so_far = stablehlo.maximum %stages.2.blocks.1.gamma.largest_so_far, %stages.3.downsample.0.weight.update.reduce_5 : tensor<f32>
    %stages.3.downsample.0.bias.update.mul_0 = stablehlo.multiply %stages.3.downsample.0.bias.grad, %stages.3.downsample.0.bias.grad : tensor<14xf32>
    %stages.3.downsample.0.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.downsample.0.bias.update.reduce_2 = stablehlo.reduce(%stages.3.downsample.0.bias.update.mul_0 init: %stages.3.downsample.0.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.downsample.0.bias.squares_so_far = stablehlo.add %stages.3.downsample.0.weight.squares_so_far, %stages.3.downsample.0.bias.update.reduce_2 : tensor<f32>
    %stages.3.downsample.0.bias.update.abs_3 = stablehlo.abs %stages.3.downsample.0.bias.grad : tensor<14xf32>
    %stages.3.downsample.0.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.3.downsample.0.bias.update.reduce_5 = stablehlo.reduce(%stages.3.downsample.0.bias.update.abs_3 init: %stages.3.downsample.0.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<14xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.downsample.0.bias.largest_so_far = stablehlo.maximum %stages.3.downsample.0.weight.largest_so_far, %stages.3.downsample.0.bias.update.reduce_5 : tensor<f32>
    %stages.3.downsample.1.weight.update.reshape_0 = stablehlo.reshape %stages.3.downsample.1.weight.grad : (tensor<18x14x2x2xf32>) -> tensor<1008xf32>
    %stages.3.downsample.1.weight.update.mul_1 = stablehlo.multiply %stages.3.downsample.1.weight.update.reshape_0, %stages.3.downsample.1.weight.update.reshape_0 : tensor<1008xf32>
    %stages.3.downsample.1.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.downsample.1.weight.update.reduce_3 = stablehlo.reduce(%stages.3.downsample.1.weight.update.mul_1 init: %stages.3.downsample.1.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<1008xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.downsample.1.weight.squares_so_far = stablehlo.add %stages.3.downsample.0.bias.squares_so_far, %stages.3.downsample.1.weight.update.reduce_3 : tensor<f32>
    %stages.3.downsample.1.weight.update.abs_4 = stablehlo.abs %stages.3.downsample.1.weight.update.reshape_0 : tensor<1008xf32>
    %stages.3.downsample.1.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.3.downsample.1.weight.update.reduce_6 = stablehlo.reduce(%stages.3.downsample.1.weight.update.abs_4 init: %stages.3.downsample.1.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<1008xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.downsample.1.weight.largest_so_far = stablehlo.maximum %stages.3.downsample.0.bias.largest_so_far, %stages.3.downsample.1.weight.update.reduce_6 : tensor<f32>
    %stages.3.downsample.1.bias.update.mul_0 = stablehlo.multiply %stages.3.downsample.1.bias.grad, %stages.3.downsample.1.bias.grad : tensor<18xf32>
    %stages.3.downsample.1.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.downsample.1.bias.update.reduce_2 = stablehlo.reduce(%stages.3.downsample.1.bias.update.mul_0 init: %stages.3.downsample.1.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.downsample.1.bias.squares_so_far = stablehlo.add %stages.3.downsample.1.weight.squares_so_far, %stages.3.downsample.1.bias.update.reduce_2 : tensor<f32>
    %stages.3.downsample.1.bias.update.abs_3 = stablehlo.abs %stages.3.downsample.1.bias.grad : tensor<18xf32>
    %stages.3.downsample.1.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.3.downsample.1.bias.update.reduce_5 = stablehlo.reduce(%stages.3.downsample.1.bias.update.abs_3 init: %stages.3.downsample.1.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.downsample.1.bias.largest_so_far = stablehlo.maximum %stages.3.downsample.1.weight.largest_so_far, %stages.3.downsample.1.bias.update.reduce_5 : tensor<f32>
    %stages.3.blocks.0.conv_dw.weight.update.reshape_0 = stablehlo.reshape %stages.3.blocks.0.conv_dw.weight.grad : (tensor<18x1x7x7xf32>) -> tensor<882xf32>
    %stages.3.blocks.0.conv_dw.weight.update.mul_1 = stablehlo.multiply %stages.3.blocks.0.conv_dw.weight.update.reshape_0, %stages.3.blocks.0.conv_dw.weight.update.reshape_0 : tensor<882xf32>
    %stages.3.blocks.0.conv_dw.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.conv_dw.weight.update.reduce_3 = stablehlo.reduce(%stages.3.blocks.0.conv_dw.weight.update.mul_1 init: %stages.3.blocks.0.conv_dw.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<882xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.conv_dw.weight.squares_so_far = stablehlo.add %stages.3.downsample.1.bias.squares_so_far, %stages.3.blocks.0.conv_dw.weight.update.reduce_3 : tensor<f32>
    %stages.3.blocks.0.conv_dw.weight.update.abs_4 = stablehlo.abs %stages.3.blocks.0.conv_dw.weight.update.reshape_0 : tensor<882xf32>
    %stages.3.blocks.0.conv_dw.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.3.blocks.0.conv_dw.weight.update.reduce_6 = stablehlo.reduce(%stages.3.blocks.0.conv_dw.weight.update.abs_4 init: %stages.3.blocks.0.conv_dw.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<882xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.conv_dw.weight.largest_so_far = stablehlo.maximum %stages.3.downsample.1.bias.largest_so_far, %stages.3.blocks.0.conv_dw.weight.update.reduce_6 : tensor<f32>
    %stages.3.blocks.0.conv_dw.bias.update.mul_0 = stablehlo.multiply %stages.3.blocks.0.conv_dw.bias.grad, %stages.3.blocks.0.conv_dw.bias.grad : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.conv_dw.bias.update.reduce_2 = stablehlo.reduce(%stages.3.blocks.0.conv_dw.bias.update.mul_0 init: %stages.3.blocks.0.conv_dw.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.conv_dw.bias.squares_so_far = stablehlo.add %stages.3.blocks.0.conv_dw.weight.squares_so_far, %stages.3.blocks.0.conv_dw.bias.update.reduce_2 : tensor<f32>
    %stages.3.blocks.0.conv_dw.bias.update.abs_3 = stablehlo.abs %stages.3.blocks.0.conv_dw.bias.grad : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.3.blocks.0.conv_dw.bias.update.reduce_5 = stablehlo.reduce(%stages.3.blocks.0.conv_dw.bias.update.abs_3 init: %stages.3.blocks.0.conv_dw.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.conv_dw.bias.largest_so_far = stablehlo.maximum %stages.3.blocks.0.conv_dw.weight.largest_so_far, %stages.3.blocks.0.conv_dw.bias.update.reduce_5 : tensor<f32>
    %stages.3.blocks.0.norm.weight.update.mul_0 = stablehlo.multiply %stages.3.blocks.0.norm.weight.grad, %stages.3.blocks.0.norm.weight.grad : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.norm.weight.update.reduce_2 = stablehlo.reduce(%stages.3.blocks.0.norm.weight.update.mul_0 init: %stages.3.blocks.0.norm.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.norm.weight.squares_so_far = stablehlo.add %stages.3.blocks.0.conv_dw.bias.squares_so_far, %stages.3.blocks.0.norm.weight.update.reduce_2 : tensor<f32>
    %stages.3.blocks.0.norm.weight.update.abs_3 = stablehlo.abs %stages.3.blocks.0.norm.weight.grad : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.3.blocks.0.norm.weight.update.reduce_5 = stablehlo.reduce(%stages.3.blocks.0.norm.weight.update.abs_3 init: %stages.3.blocks.0.norm.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.norm.weight.largest_so_far = stablehlo.maximum %stages.3.blocks.0.conv_dw.bias.largest_so_far, %stages.3.blocks.0.norm.weight.update.reduce_5 : tensor<f32>
    %stages.3.blocks.0.norm.bias.update.mul_0 = stablehlo.multiply %stages.3.blocks.0.norm.bias.grad, %stages.3.blocks.0.norm.bias.grad : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.norm.bias.update.reduce_2 = stablehlo.reduce(%stages.3.blocks.0.norm.bias.update.mul_0 init: %stages.3.blocks.0.norm.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.norm.bias.squares_so_far = stablehlo.add %stages.3.blocks.0.norm.weight.squares_so_far, %stages.3.blocks.0.norm.bias.update.reduce_2 : tensor<f32>
    %stages.3.blocks.0.norm.bias.update.abs_3 = stablehlo.abs %stages.3.blocks.0.norm.bias.grad : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.3.blocks.0.norm.bias.update.reduce_5 = stablehlo.reduce(%stages.3.blocks.0.norm.bias.update.abs_3 init: %stages.3.blocks.0.norm.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.norm.bias.largest_so_far = stablehlo.maximum %stages.3.blocks.0.norm.weight.largest_so_far, %stages.3.blocks.0.norm.bias.update.reduce_5 : tensor<f32>
    %stages.3.blocks.0.mlp.fc1.weight.update.reshape_0 = stablehlo.reshape %stages.3.blocks.0.mlp.fc1.weight.grad : (tensor<72x18xf32>) -> tensor<1296xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.mul_1 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.weight.update.reshape_0, %stages.3.blocks.0.mlp.fc1.weight.update.reshape_0 : tensor<1296xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.mlp.fc1.weight.update.reduce_3 = stablehlo.reduce(%stages.3.blocks.0.mlp.fc1.weight.update.mul_1 init: %stages.3.blocks.0.mlp.fc1.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<1296xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.mlp.fc1.weight.squares_so_far = stablehlo.add %stages.3.blocks.0.norm.bias.squares_so_far, %stages.3.blocks.0.mlp.fc1.weight.update.reduce_3 : tensor<f32>
    %stages.3.blocks.0.mlp.fc1.weight.update.abs_4 = stablehlo.abs %stages.3.blocks.0.mlp.fc1.weight.update.reshape_0 : tensor<1296xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.3.blocks.0.mlp.fc1.weight.update.reduce_6 = stablehlo.reduce(%stages.3.blocks.0.mlp.fc1.weight.update.abs_4 init: %stages.3.blocks.0.mlp.fc1.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<1296xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.mlp.fc1.weight.largest_so_far = stablehlo.maximum %stages.3.blocks.0.norm.bias.largest_so_far, %stages.3.blocks.0.mlp.fc1.weight.update.reduce_6 : tensor<f32>
    %stages.3.blocks.0.mlp.fc1.bias.update.mul_0 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.bias.grad, %stages.3.blocks.0.mlp.fc1.bias.grad : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.mlp.fc1.bias.update.reduce_2 = stablehlo.reduce(%stages.3.blocks.0.mlp.fc1.bias.update.mul_0 init: %stages.3.blocks.0.mlp.fc1.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<72xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.mlp.fc1.bias.squares_so_far = stablehlo.add %stages.3.blocks.0.mlp.fc1.weight.squares_so_far, %stages.3.blocks.0.mlp.fc1.bias.update.reduce_2 : tensor<f32>
    %stages.3.blocks.0.mlp.fc1.bias.update.abs_3 = stablehlo.abs %stages.3.blocks.0.mlp.fc1.bias.grad : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.3.blocks.0.mlp.fc1.bias.update.reduce_5 = stablehlo.reduce(%stages.3.blocks.0.mlp.fc1.bias.update.abs_3 init: %stages.3.blocks.0.mlp.fc1.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<72xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.mlp.fc1.bias.largest_so_far = stablehlo.maximum %stages.3.blocks.0.mlp.fc1.weight.largest_so_far, %stages.3.blocks.0.mlp.fc1.bias.update.reduce_5 : tensor<f32>
    %stages.3.blocks.0.mlp.fc2.weight.update.reshape_0 = stablehlo.reshape %stages.3.blocks.0.mlp.fc2.weight.grad : (tensor<18x72xf32>) -> tensor<1296xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.mul_1 = stablehlo.multiply %stages.3.blocks.0.mlp.fc2.weight.update.reshape_0, %stages.3.blocks.0.mlp.fc2.weight.update.reshape_0 : tensor<1296xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.mlp.fc2.weight.update.reduce_3 = stablehlo.reduce(%stages.3.blocks.0.mlp.fc2.weight.update.mul_1 init: %stages.3.blocks.0.mlp.fc2.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<1296xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.mlp.fc2.weight.squares_so_far = stablehlo.add %stages.3.blocks.0.mlp.fc1.bias.squares_so_far, %stages.3.blocks.0.mlp.fc2.weight.update.reduce_3 : tensor<f32>
    %stages.3.blocks.0.mlp.fc2.weight.update.abs_4 = stablehlo.abs %stages.3.blocks.0.mlp.fc2.weight.update.reshape_0 : tensor<1296xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.3.blocks.0.mlp.fc2.weight.update.reduce_6 = stablehlo.reduce(%stages.3.blocks.0.mlp.fc2.weight.update.abs_4 init: %stages.3.blocks.0.mlp.fc2.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<1296xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.mlp.fc2.weight.largest_so_far = stablehlo.maximum %stages.3.blocks.0.mlp.fc1.bias.largest_so_far, %stages.3.blocks.0.mlp.fc2.weight.update.reduce_6 : tensor<f32>
    %stages.3.blocks.0.mlp.fc2.bias.update.mul_0 = stablehlo.multiply %stages.3.blocks.0.mlp.fc2.bias.grad, %stages.3.blocks.0.mlp.fc2.bias.grad : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.mlp.fc2.bias.update.reduce_2 = stablehlo.reduce(%stages.3.blocks.0.mlp.fc2.bias.update.mul_0 init: %stages.3.blocks.0.mlp.fc2.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.mlp.fc2.bias.squares_so_far = stablehlo.add %stages.3.blocks.0.mlp.fc2.weight.squares_so_far, %stages.3.blocks.0.mlp.fc2.bias.update.reduce_2 : tensor<f32>
    %stages.3.blocks.0.mlp.fc2.bias.update.abs_3 = stablehlo.abs %stages.3.blocks.0.mlp.fc2.bias.grad : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.3.blocks.0.mlp.fc2.bias.update.reduce_5 = stablehlo.reduce(%stages.3.blocks.0.mlp.fc2.bias.update.abs_3 init: %stages.3.blocks.0.mlp.fc2.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.mlp.fc2.bias.largest_so_far = stablehlo.maximum %stages.3.blocks.0.mlp.fc2.weight.largest_so_far, %stages.3.blocks.0.mlp.fc2.bias.update.reduce_5 : tensor<f32>
    %stages.3.blocks.0.gamma.update.mul_0 = stablehlo.multiply %stages.3.blocks.0.gamma.grad, %stages.3.blocks.0.gamma.grad : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %stages.3.blocks.0.gamma.update.reduce_2 = stablehlo.reduce(%stages.3.blocks.0.gamma.update.mul_0 init: %stages.3.blocks.0.gamma.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.gamma.squares_so_far = stablehlo.add %stages.3.blocks.0.mlp.fc2.bias.squares_so_far, %stages.3.blocks.0.gamma.update.reduce_2 : tensor<f32>
    %stages.3.blocks.0.gamma.update.abs_3 = stablehlo.abs %stages.3.blocks.0.gamma.grad : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %stages.3.blocks.0.gamma.update.reduce_5 = stablehlo.reduce(%stages.3.blocks.0.gamma.update.abs_3 init: %stages.3.blocks.0.gamma.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %stages.3.blocks.0.gamma.largest_so_far = stablehlo.maximum %stages.3.blocks.0.mlp.fc2.bias.largest_so_far, %stages.3.blocks.0.gamma.update.reduce_5 : tensor<f32>
    %head.norm.weight.update.mul_0 = stablehlo.multiply %head.norm.weight.grad, %head.norm.weight.grad : tensor<18xf32>
    %head.norm.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %head.norm.weight.update.reduce_2 = stablehlo.reduce(%head.norm.weight.update.mul_0 init: %head.norm.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %head.norm.weight.squares_so_far = stablehlo.add %stages.3.blocks.0.gamma.squares_so_far, %head.norm.weight.update.reduce_2 : tensor<f32>
    %head.norm.weight.update.abs_3 = stablehlo.abs %head.norm.weight.grad : tensor<18xf32>
    %head.norm.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %head.norm.weight.update.reduce_5 = stablehlo.reduce(%head.norm.weight.update.abs_3 init: %head.norm.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %head.norm.weight.largest_so_far = stablehlo.maximum %stages.3.blocks.0.gamma.largest_so_far, %head.norm.weight.update.reduce_5 : tensor<f32>
    %head.norm.bias.update.mul_0 = stablehlo.multiply %head.norm.bias.grad, %head.norm.bias.grad : tensor<18xf32>
    %head.norm.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %head.norm.bias.update.reduce_2 = stablehlo.reduce(%head.norm.bias.update.mul_0 init: %head.norm.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %head.norm.bias.squares_so_far = stablehlo.add %head.norm.weight.squares_so_far, %head.norm.bias.update.reduce_2 : tensor<f32>
    %head.norm.bias.update.abs_3 = stablehlo.abs %head.norm.bias.grad : tensor<18xf32>
    %head.norm.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %head.norm.bias.update.reduce_5 = stablehlo.reduce(%head.norm.bias.update.abs_3 init: %head.norm.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<18xf32>, tensor<f32>) -> tensor<f32>
    %head.norm.bias.largest_so_far = stablehlo.maximum %head.norm.weight.largest_so_far, %head.norm.bias.update.reduce_5 : tensor<f32>
    %head.fc.weight.update.reshape_0 = stablehlo.reshape %head.fc.weight.grad : (tensor<11x18xf32>) -> tensor<198xf32>
    %head.fc.weight.update.mul_1 = stablehlo.multiply %head.fc.weight.update.reshape_0, %head.fc.weight.update.reshape_0 : tensor<198xf32>
    %head.fc.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %head.fc.weight.update.reduce_3 = stablehlo.reduce(%head.fc.weight.update.mul_1 init: %head.fc.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<198xf32>, tensor<f32>) -> tensor<f32>
    %head.fc.weight.squares_so_far = stablehlo.add %head.norm.bias.squares_so_far, %head.fc.weight.update.reduce_3 : tensor<f32>
    %head.fc.weight.update.abs_4 = stablehlo.abs %head.fc.weight.update.reshape_0 : tensor<198xf32>
    %head.fc.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %head.fc.weight.update.reduce_6 = stablehlo.reduce(%head.fc.weight.update.abs_4 init: %head.fc.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<198xf32>, tensor<f32>) -> tensor<f32>
    %head.fc.weight.largest_so_far = stablehlo.maximum %head.norm.bias.largest_so_far, %head.fc.weight.update.reduce_6 : tensor<f32>
    %head.fc.bias.update.mul_0 = stablehlo.multiply %head.fc.bias.grad, %head.fc.bias.grad : tensor<11xf32>
    %head.fc.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %head.fc.bias.update.reduce_2 = stablehlo.reduce(%head.fc.bias.update.mul_0 init: %head.fc.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<11xf32>, tensor<f32>) -> tensor<f32>
    %head.fc.bias.squares_so_far = stablehlo.add %head.fc.weight.squares_so_far, %head.fc.bias.update.reduce_2 : tensor<f32>
    %head.fc.bias.update.abs_3 = stablehlo.abs %head.fc.bias.grad : tensor<11xf32>
    %head.fc.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %head.fc.bias.update.reduce_5 = stablehlo.reduce(%head.fc.bias.update.abs_3 init: %head.fc.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<11xf32>, tensor<f32>) -> tensor<f32>
    %head.fc.bias.largest_so_far = stablehlo.maximum %head.fc.weight.largest_so_far, %head.fc.bias.update.reduce_5 : tensor<f32>
    %grad_norm = stablehlo.sqrt %head.fc.bias.squares_so_far : tensor<f32>
    %update.compare_0 = stablehlo.compare EQ, %head.fc.bias.squares_so_far, %head.fc.bias.squares_so_far : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %update.const_1 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %grad_max = stablehlo.select %update.compare_0, %head.fc.bias.largest_so_far, %update.const_1 : tensor<i1>, tensor<f32>
    %update.const_2 = stablehlo.constant dense<1> : tensor<i32>
    %step.next = stablehlo.add %step, %update.const_2 : tensor<i32>
    %update.convert_3 = stablehlo.convert %step.next : (tensor<i32>) -> tensor<f32>
    %stem.0.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<6x3x4x4xf32>
    %stem.0.weight.update.mul_8 = stablehlo.multiply %adamw.m.stem.0.weight, %stem.0.weight.update.const_7 : tensor<6x3x4x4xf32>
    %stem.0.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<6x3x4x4xf32>
    %stem.0.weight.update.mul_10 = stablehlo.multiply %stem.0.weight.grad, %stem.0.weight.update.const_9 : tensor<6x3x4x4xf32>
    %adamw.m.stem.0.weight.next = stablehlo.add %stem.0.weight.update.mul_8, %stem.0.weight.update.mul_10 : tensor<6x3x4x4xf32>
    %stem.0.weight.update.mul_11 = stablehlo.multiply %stem.0.weight.grad, %stem.0.weight.grad : tensor<6x3x4x4xf32>
    %stem.0.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<6x3x4x4xf32>
    %stem.0.weight.update.mul_13 = stablehlo.multiply %adamw.v.stem.0.weight, %stem.0.weight.update.const_12 : tensor<6x3x4x4xf32>
    %stem.0.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<6x3x4x4xf32>
    %stem.0.weight.update.mul_15 = stablehlo.multiply %stem.0.weight.update.mul_11, %stem.0.weight.update.const_14 : tensor<6x3x4x4xf32>
    %adamw.v.stem.0.weight.next = stablehlo.add %stem.0.weight.update.mul_13, %stem.0.weight.update.mul_15 : tensor<6x3x4x4xf32>
    %update.const_4 = stablehlo.constant dense<-0.105360515> : tensor<f32>
    %update.mul_5 = stablehlo.multiply %update.convert_3, %update.const_4 : tensor<f32>
    %update.exponential_minus_one_6 = stablehlo.exponential_minus_one %update.mul_5 : tensor<f32>
    %update.const_7 = stablehlo.constant dense<-1.0> : tensor<f32>
    %bias_correction1 = stablehlo.divide %update.const_7, %update.exponential_minus_one_6 : tensor<f32>
    %update.const_8 = stablehlo.constant dense<-0.0010005003> : tensor<f32>
    %update.mul_9 = stablehlo.multiply %update.convert_3, %update.const_8 : tensor<f32>
    %update.exponential_minus_one_10 = stablehlo.exponential_minus_one %update.mul_9 : tensor<f32>
    %bias_correction2 = stablehlo.divide %update.const_7, %update.exponential_minus_one_10 : tensor<f32>
    %stem.0.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<6x3x4x4xf32>
    %stem.0.weight.update.mul_17 = stablehlo.multiply %adamw.m.stem.0.weight.next, %stem.0.weight.update.bcast_16 : tensor<6x3x4x4xf32>
    %stem.0.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<6x3x4x4xf32>
    %stem.0.weight.update.mul_19 = stablehlo.multiply %adamw.v.stem.0.weight.next, %stem.0.weight.update.bcast_18 : tensor<6x3x4x4xf32>
    %stem.0.weight.update.sqrt_20 = stablehlo.sqrt %stem.0.weight.update.mul_19 : tensor<6x3x4x4xf32>
    %stem.0.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<6x3x4x4xf32>
    %stem.0.weight.update.add_22 = stablehlo.add %stem.0.weight.update.sqrt_20, %stem.0.weight.update.const_21 : tensor<6x3x4x4xf32>
    %stem.0.weight.update.div_23 = stablehlo.divide %stem.0.weight.update.mul_17, %stem.0.weight.update.add_22 : tensor<6x3x4x4xf32>
    %stem.0.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<6x3x4x4xf32>
    %stem.0.weight.update.mul_25 = stablehlo.multiply %stem.0.weight, %stem.0.weight.update.bcast_24 : tensor<6x3x4x4xf32>
    %stem.0.weight.update.add_26 = stablehlo.add %stem.0.weight.update.div_23, %stem.0.weight.update.mul_25 : tensor<6x3x4x4xf32>
    %stem.0.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<6x3x4x4xf32>
    %stem.0.weight.update.mul_28 = stablehlo.multiply %stem.0.weight.update.add_26, %stem.0.weight.update.bcast_27 : tensor<6x3x4x4xf32>
    %stem.0.weight.next = stablehlo.subtract %stem.0.weight, %stem.0.weight.update.mul_28 : tensor<6x3x4x4xf32>
    %stem.0.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<6xf32>
    %stem.0.bias.update.mul_7 = stablehlo.multiply %adamw.m.stem.0.bias, %stem.0.bias.update.const_6 : tensor<6xf32>
    %stem.0.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<6xf32>
    %stem.0.bias.update.mul_9 = stablehlo.multiply %stem.0.bias.grad, %stem.0.bias.update.const_8 : tensor<6xf32>
    %adamw.m.stem.0.bias.next = stablehlo.add %stem.0.bias.update.mul_7, %stem.0.bias.update.mul_9 : tensor<6xf32>
    %stem.0.bias.update.mul_10 = stablehlo.multiply %stem.0.bias.grad, %stem.0.bias.grad : tensor<6xf32>
    %stem.0.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<6xf32>
    %stem.0.bias.update.mul_12 = stablehlo.multiply %adamw.v.stem.0.bias, %stem.0.bias.update.const_11 : tensor<6xf32>
    %stem.0.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<6xf32>
    %stem.0.bias.update.mul_14 = stablehlo.multiply %stem.0.bias.update.mul_10, %stem.0.bias.update.const_13 : tensor<6xf32>
    %adamw.v.stem.0.bias.next = stablehlo.add %stem.0.bias.update.mul_12, %stem.0.bias.update.mul_14 : tensor<6xf32>
    %stem.0.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stem.0.bias.update.mul_16 = stablehlo.multiply %adamw.m.stem.0.bias.next, %stem.0.bias.update.bcast_15 : tensor<6xf32>
    %stem.0.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stem.0.bias.update.mul_18 = stablehlo.multiply %adamw.v.stem.0.bias.next, %stem.0.bias.update.bcast_17 : tensor<6xf32>
    %stem.0.bias.update.sqrt_19 = stablehlo.sqrt %stem.0.bias.update.mul_18 : tensor<6xf32>
    %stem.0.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<6xf32>
    %stem.0.bias.update.add_21 = stablehlo.add %stem.0.bias.update.sqrt_19, %stem.0.bias.update.const_20 : tensor<6xf32>
    %stem.0.bias.update.div_22 = stablehlo.divide %stem.0.bias.update.mul_16, %stem.0.bias.update.add_21 : tensor<6xf32>
    %stem.0.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stem.0.bias.update.mul_24 = stablehlo.multiply %stem.0.bias.update.div_22, %stem.0.bias.update.bcast_23 : tensor<6xf32>
    %stem.0.bias.next = stablehlo.subtract %stem.0.bias, %stem.0.bias.update.mul_24 : tensor<6xf32>
    %stem.1.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<6xf32>
    %stem.1.weight.update.mul_7 = stablehlo.multiply %adamw.m.stem.1.weight, %stem.1.weight.update.const_6 : tensor<6xf32>
    %stem.1.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<6xf32>
    %stem.1.weight.update.mul_9 = stablehlo.multiply %stem.1.weight.grad, %stem.1.weight.update.const_8 : tensor<6xf32>
    %adamw.m.stem.1.weight.next = stablehlo.add %stem.1.weight.update.mul_7, %stem.1.weight.update.mul_9 : tensor<6xf32>
    %stem.1.weight.update.mul_10 = stablehlo.multiply %stem.1.weight.grad, %stem.1.weight.grad : tensor<6xf32>
    %stem.1.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<6xf32>
    %stem.1.weight.update.mul_12 = stablehlo.multiply %adamw.v.stem.1.weight, %stem.1.weight.update.const_11 : tensor<6xf32>
    %stem.1.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<6xf32>
    %stem.1.weight.update.mul_14 = stablehlo.multiply %stem.1.weight.update.mul_10, %stem.1.weight.update.const_13 : tensor<6xf32>
    %adamw.v.stem.1.weight.next = stablehlo.add %stem.1.weight.update.mul_12, %stem.1.weight.update.mul_14 : tensor<6xf32>
    %stem.1.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stem.1.weight.update.mul_16 = stablehlo.multiply %adamw.m.stem.1.weight.next, %stem.1.weight.update.bcast_15 : tensor<6xf32>
    %stem.1.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stem.1.weight.update.mul_18 = stablehlo.multiply %adamw.v.stem.1.weight.next, %stem.1.weight.update.bcast_17 : tensor<6xf32>
    %stem.1.weight.update.sqrt_19 = stablehlo.sqrt %stem.1.weight.update.mul_18 : tensor<6xf32>
    %stem.1.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<6xf32>
    %stem.1.weight.update.add_21 = stablehlo.add %stem.1.weight.update.sqrt_19, %stem.1.weight.update.const_20 : tensor<6xf32>
    %stem.1.weight.update.div_22 = stablehlo.divide %stem.1.weight.update.mul_16, %stem.1.weight.update.add_21 : tensor<6xf32>
    %stem.1.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stem.1.weight.update.mul_24 = stablehlo.multiply %stem.1.weight.update.div_22, %stem.1.weight.update.bcast_23 : tensor<6xf32>
    %stem.1.weight.next = stablehlo.subtract %stem.1.weight, %stem.1.weight.update.mul_24 : tensor<6xf32>
    %stem.1.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<6xf32>
    %stem.1.bias.update.mul_7 = stablehlo.multiply %adamw.m.stem.1.bias, %stem.1.bias.update.const_6 : tensor<6xf32>
    %stem.1.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<6xf32>
    %stem.1.bias.update.mul_9 = stablehlo.multiply %stem.1.bias.grad, %stem.1.bias.update.const_8 : tensor<6xf32>
    %adamw.m.stem.1.bias.next = stablehlo.add %stem.1.bias.update.mul_7, %stem.1.bias.update.mul_9 : tensor<6xf32>
    %stem.1.bias.update.mul_10 = stablehlo.multiply %stem.1.bias.grad, %stem.1.bias.grad : tensor<6xf32>
    %stem.1.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<6xf32>
    %stem.1.bias.update.mul_12 = stablehlo.multiply %adamw.v.stem.1.bias, %stem.1.bias.update.const_11 : tensor<6xf32>
    %stem.1.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<6xf32>
    %stem.1.bias.update.mul_14 = stablehlo.multiply %stem.1.bias.update.mul_10, %stem.1.bias.update.const_13 : tensor<6xf32>
    %adamw.v.stem.1.bias.next = stablehlo.add %stem.1.bias.update.mul_12, %stem.1.bias.update.mul_14 : tensor<6xf32>
    %stem.1.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stem.1.bias.update.mul_16 = stablehlo.multiply %adamw.m.stem.1.bias.next, %stem.1.bias.update.bcast_15 : tensor<6xf32>
    %stem.1.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stem.1.bias.update.mul_18 = stablehlo.multiply %adamw.v.stem.1.bias.next, %stem.1.bias.update.bcast_17 : tensor<6xf32>
    %stem.1.bias.update.sqrt_19 = stablehlo.sqrt %stem.1.bias.update.mul_18 : tensor<6xf32>
    %stem.1.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<6xf32>
    %stem.1.bias.update.add_21 = stablehlo.add %stem.1.bias.update.sqrt_19, %stem.1.bias.update.const_20 : tensor<6xf32>
    %stem.1.bias.update.div_22 = stablehlo.divide %stem.1.bias.update.mul_16, %stem.1.bias.update.add_21 : tensor<6xf32>
    %stem.1.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stem.1.bias.update.mul_24 = stablehlo.multiply %stem.1.bias.update.div_22, %stem.1.bias.update.bcast_23 : tensor<6xf32>
    %stem.1.bias.next = stablehlo.subtract %stem.1.bias, %stem.1.bias.update.mul_24 : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.0.blocks.0.conv_dw.weight, %stages.0.blocks.0.conv_dw.weight.update.const_7 : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.mul_10 = stablehlo.multiply %stages.0.blocks.0.conv_dw.weight.grad, %stages.0.blocks.0.conv_dw.weight.update.const_9 : tensor<6x1x7x7xf32>
    %adamw.m.stages.0.blocks.0.conv_dw.weight.next = stablehlo.add %stages.0.blocks.0.conv_dw.weight.update.mul_8, %stages.0.blocks.0.conv_dw.weight.update.mul_10 : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.mul_11 = stablehlo.multiply %stages.0.blocks.0.conv_dw.weight.grad, %stages.0.blocks.0.conv_dw.weight.grad : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.0.blocks.0.conv_dw.weight, %stages.0.blocks.0.conv_dw.weight.update.const_12 : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.mul_15 = stablehlo.multiply %stages.0.blocks.0.conv_dw.weight.update.mul_11, %stages.0.blocks.0.conv_dw.weight.update.const_14 : tensor<6x1x7x7xf32>
    %adamw.v.stages.0.blocks.0.conv_dw.weight.next = stablehlo.add %stages.0.blocks.0.conv_dw.weight.update.mul_13, %stages.0.blocks.0.conv_dw.weight.update.mul_15 : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.0.blocks.0.conv_dw.weight.next, %stages.0.blocks.0.conv_dw.weight.update.bcast_16 : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.0.blocks.0.conv_dw.weight.next, %stages.0.blocks.0.conv_dw.weight.update.bcast_18 : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.sqrt_20 = stablehlo.sqrt %stages.0.blocks.0.conv_dw.weight.update.mul_19 : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.add_22 = stablehlo.add %stages.0.blocks.0.conv_dw.weight.update.sqrt_20, %stages.0.blocks.0.conv_dw.weight.update.const_21 : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.div_23 = stablehlo.divide %stages.0.blocks.0.conv_dw.weight.update.mul_17, %stages.0.blocks.0.conv_dw.weight.update.add_22 : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.mul_25 = stablehlo.multiply %stages.0.blocks.0.conv_dw.weight, %stages.0.blocks.0.conv_dw.weight.update.bcast_24 : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.add_26 = stablehlo.add %stages.0.blocks.0.conv_dw.weight.update.div_23, %stages.0.blocks.0.conv_dw.weight.update.mul_25 : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.update.mul_28 = stablehlo.multiply %stages.0.blocks.0.conv_dw.weight.update.add_26, %stages.0.blocks.0.conv_dw.weight.update.bcast_27 : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.weight.next = stablehlo.subtract %stages.0.blocks.0.conv_dw.weight, %stages.0.blocks.0.conv_dw.weight.update.mul_28 : tensor<6x1x7x7xf32>
    %stages.0.blocks.0.conv_dw.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.0.blocks.0.conv_dw.bias, %stages.0.blocks.0.conv_dw.bias.update.const_6 : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.mul_9 = stablehlo.multiply %stages.0.blocks.0.conv_dw.bias.grad, %stages.0.blocks.0.conv_dw.bias.update.const_8 : tensor<6xf32>
    %adamw.m.stages.0.blocks.0.conv_dw.bias.next = stablehlo.add %stages.0.blocks.0.conv_dw.bias.update.mul_7, %stages.0.blocks.0.conv_dw.bias.update.mul_9 : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.mul_10 = stablehlo.multiply %stages.0.blocks.0.conv_dw.bias.grad, %stages.0.blocks.0.conv_dw.bias.grad : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.0.blocks.0.conv_dw.bias, %stages.0.blocks.0.conv_dw.bias.update.const_11 : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.mul_14 = stablehlo.multiply %stages.0.blocks.0.conv_dw.bias.update.mul_10, %stages.0.blocks.0.conv_dw.bias.update.const_13 : tensor<6xf32>
    %adamw.v.stages.0.blocks.0.conv_dw.bias.next = stablehlo.add %stages.0.blocks.0.conv_dw.bias.update.mul_12, %stages.0.blocks.0.conv_dw.bias.update.mul_14 : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.0.blocks.0.conv_dw.bias.next, %stages.0.blocks.0.conv_dw.bias.update.bcast_15 : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.0.blocks.0.conv_dw.bias.next, %stages.0.blocks.0.conv_dw.bias.update.bcast_17 : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.sqrt_19 = stablehlo.sqrt %stages.0.blocks.0.conv_dw.bias.update.mul_18 : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.add_21 = stablehlo.add %stages.0.blocks.0.conv_dw.bias.update.sqrt_19, %stages.0.blocks.0.conv_dw.bias.update.const_20 : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.div_22 = stablehlo.divide %stages.0.blocks.0.conv_dw.bias.update.mul_16, %stages.0.blocks.0.conv_dw.bias.update.add_21 : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.update.mul_24 = stablehlo.multiply %stages.0.blocks.0.conv_dw.bias.update.div_22, %stages.0.blocks.0.conv_dw.bias.update.bcast_23 : tensor<6xf32>
    %stages.0.blocks.0.conv_dw.bias.next = stablehlo.subtract %stages.0.blocks.0.conv_dw.bias, %stages.0.blocks.0.conv_dw.bias.update.mul_24 : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.mul_7 = stablehlo.multiply %adamw.m.stages.0.blocks.0.norm.weight, %stages.0.blocks.0.norm.weight.update.const_6 : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.mul_9 = stablehlo.multiply %stages.0.blocks.0.norm.weight.grad, %stages.0.blocks.0.norm.weight.update.const_8 : tensor<6xf32>
    %adamw.m.stages.0.blocks.0.norm.weight.next = stablehlo.add %stages.0.blocks.0.norm.weight.update.mul_7, %stages.0.blocks.0.norm.weight.update.mul_9 : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.mul_10 = stablehlo.multiply %stages.0.blocks.0.norm.weight.grad, %stages.0.blocks.0.norm.weight.grad : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.mul_12 = stablehlo.multiply %adamw.v.stages.0.blocks.0.norm.weight, %stages.0.blocks.0.norm.weight.update.const_11 : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.mul_14 = stablehlo.multiply %stages.0.blocks.0.norm.weight.update.mul_10, %stages.0.blocks.0.norm.weight.update.const_13 : tensor<6xf32>
    %adamw.v.stages.0.blocks.0.norm.weight.next = stablehlo.add %stages.0.blocks.0.norm.weight.update.mul_12, %stages.0.blocks.0.norm.weight.update.mul_14 : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.mul_16 = stablehlo.multiply %adamw.m.stages.0.blocks.0.norm.weight.next, %stages.0.blocks.0.norm.weight.update.bcast_15 : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.mul_18 = stablehlo.multiply %adamw.v.stages.0.blocks.0.norm.weight.next, %stages.0.blocks.0.norm.weight.update.bcast_17 : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.sqrt_19 = stablehlo.sqrt %stages.0.blocks.0.norm.weight.update.mul_18 : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.add_21 = stablehlo.add %stages.0.blocks.0.norm.weight.update.sqrt_19, %stages.0.blocks.0.norm.weight.update.const_20 : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.div_22 = stablehlo.divide %stages.0.blocks.0.norm.weight.update.mul_16, %stages.0.blocks.0.norm.weight.update.add_21 : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.norm.weight.update.mul_24 = stablehlo.multiply %stages.0.blocks.0.norm.weight.update.div_22, %stages.0.blocks.0.norm.weight.update.bcast_23 : tensor<6xf32>
    %stages.0.blocks.0.norm.weight.next = stablehlo.subtract %stages.0.blocks.0.norm.weight, %stages.0.blocks.0.norm.weight.update.mul_24 : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.0.blocks.0.norm.bias, %stages.0.blocks.0.norm.bias.update.const_6 : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.mul_9 = stablehlo.multiply %stages.0.blocks.0.norm.bias.grad, %stages.0.blocks.0.norm.bias.update.const_8 : tensor<6xf32>
    %adamw.m.stages.0.blocks.0.norm.bias.next = stablehlo.add %stages.0.blocks.0.norm.bias.update.mul_7, %stages.0.blocks.0.norm.bias.update.mul_9 : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.mul_10 = stablehlo.multiply %stages.0.blocks.0.norm.bias.grad, %stages.0.blocks.0.norm.bias.grad : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.0.blocks.0.norm.bias, %stages.0.blocks.0.norm.bias.update.const_11 : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.mul_14 = stablehlo.multiply %stages.0.blocks.0.norm.bias.update.mul_10, %stages.0.blocks.0.norm.bias.update.const_13 : tensor<6xf32>
    %adamw.v.stages.0.blocks.0.norm.bias.next = stablehlo.add %stages.0.blocks.0.norm.bias.update.mul_12, %stages.0.blocks.0.norm.bias.update.mul_14 : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.0.blocks.0.norm.bias.next, %stages.0.blocks.0.norm.bias.update.bcast_15 : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.0.blocks.0.norm.bias.next, %stages.0.blocks.0.norm.bias.update.bcast_17 : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.sqrt_19 = stablehlo.sqrt %stages.0.blocks.0.norm.bias.update.mul_18 : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.add_21 = stablehlo.add %stages.0.blocks.0.norm.bias.update.sqrt_19, %stages.0.blocks.0.norm.bias.update.const_20 : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.div_22 = stablehlo.divide %stages.0.blocks.0.norm.bias.update.mul_16, %stages.0.blocks.0.norm.bias.update.add_21 : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.norm.bias.update.mul_24 = stablehlo.multiply %stages.0.blocks.0.norm.bias.update.div_22, %stages.0.blocks.0.norm.bias.update.bcast_23 : tensor<6xf32>
    %stages.0.blocks.0.norm.bias.next = stablehlo.subtract %stages.0.blocks.0.norm.bias, %stages.0.blocks.0.norm.bias.update.mul_24 : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.0.blocks.0.mlp.fc1.weight, %stages.0.blocks.0.mlp.fc1.weight.update.const_7 : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.mul_10 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.weight.grad, %stages.0.blocks.0.mlp.fc1.weight.update.const_9 : tensor<24x6xf32>
    %adamw.m.stages.0.blocks.0.mlp.fc1.weight.next = stablehlo.add %stages.0.blocks.0.mlp.fc1.weight.update.mul_8, %stages.0.blocks.0.mlp.fc1.weight.update.mul_10 : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.mul_11 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.weight.grad, %stages.0.blocks.0.mlp.fc1.weight.grad : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.0.blocks.0.mlp.fc1.weight, %stages.0.blocks.0.mlp.fc1.weight.update.const_12 : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.mul_15 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.weight.update.mul_11, %stages.0.blocks.0.mlp.fc1.weight.update.const_14 : tensor<24x6xf32>
    %adamw.v.stages.0.blocks.0.mlp.fc1.weight.next = stablehlo.add %stages.0.blocks.0.mlp.fc1.weight.update.mul_13, %stages.0.blocks.0.mlp.fc1.weight.update.mul_15 : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.0.blocks.0.mlp.fc1.weight.next, %stages.0.blocks.0.mlp.fc1.weight.update.bcast_16 : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.0.blocks.0.mlp.fc1.weight.next, %stages.0.blocks.0.mlp.fc1.weight.update.bcast_18 : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.sqrt_20 = stablehlo.sqrt %stages.0.blocks.0.mlp.fc1.weight.update.mul_19 : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.add_22 = stablehlo.add %stages.0.blocks.0.mlp.fc1.weight.update.sqrt_20, %stages.0.blocks.0.mlp.fc1.weight.update.const_21 : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.div_23 = stablehlo.divide %stages.0.blocks.0.mlp.fc1.weight.update.mul_17, %stages.0.blocks.0.mlp.fc1.weight.update.add_22 : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.mul_25 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.weight, %stages.0.blocks.0.mlp.fc1.weight.update.bcast_24 : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.add_26 = stablehlo.add %stages.0.blocks.0.mlp.fc1.weight.update.div_23, %stages.0.blocks.0.mlp.fc1.weight.update.mul_25 : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.update.mul_28 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.weight.update.add_26, %stages.0.blocks.0.mlp.fc1.weight.update.bcast_27 : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.weight.next = stablehlo.subtract %stages.0.blocks.0.mlp.fc1.weight, %stages.0.blocks.0.mlp.fc1.weight.update.mul_28 : tensor<24x6xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.0.blocks.0.mlp.fc1.bias, %stages.0.blocks.0.mlp.fc1.bias.update.const_6 : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.mul_9 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.bias.grad, %stages.0.blocks.0.mlp.fc1.bias.update.const_8 : tensor<24xf32>
    %adamw.m.stages.0.blocks.0.mlp.fc1.bias.next = stablehlo.add %stages.0.blocks.0.mlp.fc1.bias.update.mul_7, %stages.0.blocks.0.mlp.fc1.bias.update.mul_9 : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.mul_10 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.bias.grad, %stages.0.blocks.0.mlp.fc1.bias.grad : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.0.blocks.0.mlp.fc1.bias, %stages.0.blocks.0.mlp.fc1.bias.update.const_11 : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.mul_14 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.bias.update.mul_10, %stages.0.blocks.0.mlp.fc1.bias.update.const_13 : tensor<24xf32>
    %adamw.v.stages.0.blocks.0.mlp.fc1.bias.next = stablehlo.add %stages.0.blocks.0.mlp.fc1.bias.update.mul_12, %stages.0.blocks.0.mlp.fc1.bias.update.mul_14 : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.0.blocks.0.mlp.fc1.bias.next, %stages.0.blocks.0.mlp.fc1.bias.update.bcast_15 : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.0.blocks.0.mlp.fc1.bias.next, %stages.0.blocks.0.mlp.fc1.bias.update.bcast_17 : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.sqrt_19 = stablehlo.sqrt %stages.0.blocks.0.mlp.fc1.bias.update.mul_18 : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.add_21 = stablehlo.add %stages.0.blocks.0.mlp.fc1.bias.update.sqrt_19, %stages.0.blocks.0.mlp.fc1.bias.update.const_20 : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.div_22 = stablehlo.divide %stages.0.blocks.0.mlp.fc1.bias.update.mul_16, %stages.0.blocks.0.mlp.fc1.bias.update.add_21 : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.update.mul_24 = stablehlo.multiply %stages.0.blocks.0.mlp.fc1.bias.update.div_22, %stages.0.blocks.0.mlp.fc1.bias.update.bcast_23 : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc1.bias.next = stablehlo.subtract %stages.0.blocks.0.mlp.fc1.bias, %stages.0.blocks.0.mlp.fc1.bias.update.mul_24 : tensor<24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.0.blocks.0.mlp.fc2.weight, %stages.0.blocks.0.mlp.fc2.weight.update.const_7 : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.mul_10 = stablehlo.multiply %stages.0.blocks.0.mlp.fc2.weight.grad, %stages.0.blocks.0.mlp.fc2.weight.update.const_9 : tensor<6x24xf32>
    %adamw.m.stages.0.blocks.0.mlp.fc2.weight.next = stablehlo.add %stages.0.blocks.0.mlp.fc2.weight.update.mul_8, %stages.0.blocks.0.mlp.fc2.weight.update.mul_10 : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.mul_11 = stablehlo.multiply %stages.0.blocks.0.mlp.fc2.weight.grad, %stages.0.blocks.0.mlp.fc2.weight.grad : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.0.blocks.0.mlp.fc2.weight, %stages.0.blocks.0.mlp.fc2.weight.update.const_12 : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.mul_15 = stablehlo.multiply %stages.0.blocks.0.mlp.fc2.weight.update.mul_11, %stages.0.blocks.0.mlp.fc2.weight.update.const_14 : tensor<6x24xf32>
    %adamw.v.stages.0.blocks.0.mlp.fc2.weight.next = stablehlo.add %stages.0.blocks.0.mlp.fc2.weight.update.mul_13, %stages.0.blocks.0.mlp.fc2.weight.update.mul_15 : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.0.blocks.0.mlp.fc2.weight.next, %stages.0.blocks.0.mlp.fc2.weight.update.bcast_16 : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.0.blocks.0.mlp.fc2.weight.next, %stages.0.blocks.0.mlp.fc2.weight.update.bcast_18 : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.sqrt_20 = stablehlo.sqrt %stages.0.blocks.0.mlp.fc2.weight.update.mul_19 : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.add_22 = stablehlo.add %stages.0.blocks.0.mlp.fc2.weight.update.sqrt_20, %stages.0.blocks.0.mlp.fc2.weight.update.const_21 : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.div_23 = stablehlo.divide %stages.0.blocks.0.mlp.fc2.weight.update.mul_17, %stages.0.blocks.0.mlp.fc2.weight.update.add_22 : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.mul_25 = stablehlo.multiply %stages.0.blocks.0.mlp.fc2.weight, %stages.0.blocks.0.mlp.fc2.weight.update.bcast_24 : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.add_26 = stablehlo.add %stages.0.blocks.0.mlp.fc2.weight.update.div_23, %stages.0.blocks.0.mlp.fc2.weight.update.mul_25 : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.update.mul_28 = stablehlo.multiply %stages.0.blocks.0.mlp.fc2.weight.update.add_26, %stages.0.blocks.0.mlp.fc2.weight.update.bcast_27 : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.weight.next = stablehlo.subtract %stages.0.blocks.0.mlp.fc2.weight, %stages.0.blocks.0.mlp.fc2.weight.update.mul_28 : tensor<6x24xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.0.blocks.0.mlp.fc2.bias, %stages.0.blocks.0.mlp.fc2.bias.update.const_6 : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.mul_9 = stablehlo.multiply %stages.0.blocks.0.mlp.fc2.bias.grad, %stages.0.blocks.0.mlp.fc2.bias.update.const_8 : tensor<6xf32>
    %adamw.m.stages.0.blocks.0.mlp.fc2.bias.next = stablehlo.add %stages.0.blocks.0.mlp.fc2.bias.update.mul_7, %stages.0.blocks.0.mlp.fc2.bias.update.mul_9 : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.mul_10 = stablehlo.multiply %stages.0.blocks.0.mlp.fc2.bias.grad, %stages.0.blocks.0.mlp.fc2.bias.grad : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.0.blocks.0.mlp.fc2.bias, %stages.0.blocks.0.mlp.fc2.bias.update.const_11 : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.mul_14 = stablehlo.multiply %stages.0.blocks.0.mlp.fc2.bias.update.mul_10, %stages.0.blocks.0.mlp.fc2.bias.update.const_13 : tensor<6xf32>
    %adamw.v.stages.0.blocks.0.mlp.fc2.bias.next = stablehlo.add %stages.0.blocks.0.mlp.fc2.bias.update.mul_12, %stages.0.blocks.0.mlp.fc2.bias.update.mul_14 : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.0.blocks.0.mlp.fc2.bias.next, %stages.0.blocks.0.mlp.fc2.bias.update.bcast_15 : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.0.blocks.0.mlp.fc2.bias.next, %stages.0.blocks.0.mlp.fc2.bias.update.bcast_17 : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.sqrt_19 = stablehlo.sqrt %stages.0.blocks.0.mlp.fc2.bias.update.mul_18 : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.add_21 = stablehlo.add %stages.0.blocks.0.mlp.fc2.bias.update.sqrt_19, %stages.0.blocks.0.mlp.fc2.bias.update.const_20 : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.div_22 = stablehlo.divide %stages.0.blocks.0.mlp.fc2.bias.update.mul_16, %stages.0.blocks.0.mlp.fc2.bias.update.add_21 : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.update.mul_24 = stablehlo.multiply %stages.0.blocks.0.mlp.fc2.bias.update.div_22, %stages.0.blocks.0.mlp.fc2.bias.update.bcast_23 : tensor<6xf32>
    %stages.0.blocks.0.mlp.fc2.bias.next = stablehlo.subtract %stages.0.blocks.0.mlp.fc2.bias, %stages.0.blocks.0.mlp.fc2.bias.update.mul_24 : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.const_6 = stablehlo.constant dense<0.9> : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.mul_7 = stablehlo.multiply %adamw.m.stages.0.blocks.0.gamma, %stages.0.blocks.0.gamma.update.const_6 : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.const_8 = stablehlo.constant dense<0.1> : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.mul_9 = stablehlo.multiply %stages.0.blocks.0.gamma.grad, %stages.0.blocks.0.gamma.update.const_8 : tensor<6xf32>
    %adamw.m.stages.0.blocks.0.gamma.next = stablehlo.add %stages.0.blocks.0.gamma.update.mul_7, %stages.0.blocks.0.gamma.update.mul_9 : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.mul_10 = stablehlo.multiply %stages.0.blocks.0.gamma.grad, %stages.0.blocks.0.gamma.grad : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.const_11 = stablehlo.constant dense<0.999> : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.mul_12 = stablehlo.multiply %adamw.v.stages.0.blocks.0.gamma, %stages.0.blocks.0.gamma.update.const_11 : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.const_13 = stablehlo.constant dense<0.001> : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.mul_14 = stablehlo.multiply %stages.0.blocks.0.gamma.update.mul_10, %stages.0.blocks.0.gamma.update.const_13 : tensor<6xf32>
    %adamw.v.stages.0.blocks.0.gamma.next = stablehlo.add %stages.0.blocks.0.gamma.update.mul_12, %stages.0.blocks.0.gamma.update.mul_14 : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.gamma.update.mul_16 = stablehlo.multiply %adamw.m.stages.0.blocks.0.gamma.next, %stages.0.blocks.0.gamma.update.bcast_15 : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.gamma.update.mul_18 = stablehlo.multiply %adamw.v.stages.0.blocks.0.gamma.next, %stages.0.blocks.0.gamma.update.bcast_17 : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.sqrt_19 = stablehlo.sqrt %stages.0.blocks.0.gamma.update.mul_18 : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.add_21 = stablehlo.add %stages.0.blocks.0.gamma.update.sqrt_19, %stages.0.blocks.0.gamma.update.const_20 : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.div_22 = stablehlo.divide %stages.0.blocks.0.gamma.update.mul_16, %stages.0.blocks.0.gamma.update.add_21 : tensor<6xf32>
    %stages.0.blocks.0.gamma.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.0.blocks.0.gamma.update.mul_24 = stablehlo.multiply %stages.0.blocks.0.gamma.update.div_22, %stages.0.blocks.0.gamma.update.bcast_23 : tensor<6xf32>
    %stages.0.blocks.0.gamma.next = stablehlo.subtract %stages.0.blocks.0.gamma, %stages.0.blocks.0.gamma.update.mul_24 : tensor<6xf32>
    %stages.1.downsample.0.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<6xf32>
    %stages.1.downsample.0.weight.update.mul_7 = stablehlo.multiply %adamw.m.stages.1.downsample.0.weight, %stages.1.downsample.0.weight.update.const_6 : tensor<6xf32>
    %stages.1.downsample.0.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<6xf32>
    %stages.1.downsample.0.weight.update.mul_9 = stablehlo.multiply %stages.1.downsample.0.weight.grad, %stages.1.downsample.0.weight.update.const_8 : tensor<6xf32>
    %adamw.m.stages.1.downsample.0.weight.next = stablehlo.add %stages.1.downsample.0.weight.update.mul_7, %stages.1.downsample.0.weight.update.mul_9 : tensor<6xf32>
    %stages.1.downsample.0.weight.update.mul_10 = stablehlo.multiply %stages.1.downsample.0.weight.grad, %stages.1.downsample.0.weight.grad : tensor<6xf32>
    %stages.1.downsample.0.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<6xf32>
    %stages.1.downsample.0.weight.update.mul_12 = stablehlo.multiply %adamw.v.stages.1.downsample.0.weight, %stages.1.downsample.0.weight.update.const_11 : tensor<6xf32>
    %stages.1.downsample.0.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<6xf32>
    %stages.1.downsample.0.weight.update.mul_14 = stablehlo.multiply %stages.1.downsample.0.weight.update.mul_10, %stages.1.downsample.0.weight.update.const_13 : tensor<6xf32>
    %adamw.v.stages.1.downsample.0.weight.next = stablehlo.add %stages.1.downsample.0.weight.update.mul_12, %stages.1.downsample.0.weight.update.mul_14 : tensor<6xf32>
    %stages.1.downsample.0.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.1.downsample.0.weight.update.mul_16 = stablehlo.multiply %adamw.m.stages.1.downsample.0.weight.next, %stages.1.downsample.0.weight.update.bcast_15 : tensor<6xf32>
    %stages.1.downsample.0.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.1.downsample.0.weight.update.mul_18 = stablehlo.multiply %adamw.v.stages.1.downsample.0.weight.next, %stages.1.downsample.0.weight.update.bcast_17 : tensor<6xf32>
    %stages.1.downsample.0.weight.update.sqrt_19 = stablehlo.sqrt %stages.1.downsample.0.weight.update.mul_18 : tensor<6xf32>
    %stages.1.downsample.0.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<6xf32>
    %stages.1.downsample.0.weight.update.add_21 = stablehlo.add %stages.1.downsample.0.weight.update.sqrt_19, %stages.1.downsample.0.weight.update.const_20 : tensor<6xf32>
    %stages.1.downsample.0.weight.update.div_22 = stablehlo.divide %stages.1.downsample.0.weight.update.mul_16, %stages.1.downsample.0.weight.update.add_21 : tensor<6xf32>
    %stages.1.downsample.0.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.1.downsample.0.weight.update.mul_24 = stablehlo.multiply %stages.1.downsample.0.weight.update.div_22, %stages.1.downsample.0.weight.update.bcast_23 : tensor<6xf32>
    %stages.1.downsample.0.weight.next = stablehlo.subtract %stages.1.downsample.0.weight, %stages.1.downsample.0.weight.update.mul_24 : tensor<6xf32>
    %stages.1.downsample.0.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<6xf32>
    %stages.1.downsample.0.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.1.downsample.0.bias, %stages.1.downsample.0.bias.update.const_6 : tensor<6xf32>
    %stages.1.downsample.0.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<6xf32>
    %stages.1.downsample.0.bias.update.mul_9 = stablehlo.multiply %stages.1.downsample.0.bias.grad, %stages.1.downsample.0.bias.update.const_8 : tensor<6xf32>
    %adamw.m.stages.1.downsample.0.bias.next = stablehlo.add %stages.1.downsample.0.bias.update.mul_7, %stages.1.downsample.0.bias.update.mul_9 : tensor<6xf32>
    %stages.1.downsample.0.bias.update.mul_10 = stablehlo.multiply %stages.1.downsample.0.bias.grad, %stages.1.downsample.0.bias.grad : tensor<6xf32>
    %stages.1.downsample.0.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<6xf32>
    %stages.1.downsample.0.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.1.downsample.0.bias, %stages.1.downsample.0.bias.update.const_11 : tensor<6xf32>
    %stages.1.downsample.0.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<6xf32>
    %stages.1.downsample.0.bias.update.mul_14 = stablehlo.multiply %stages.1.downsample.0.bias.update.mul_10, %stages.1.downsample.0.bias.update.const_13 : tensor<6xf32>
    %adamw.v.stages.1.downsample.0.bias.next = stablehlo.add %stages.1.downsample.0.bias.update.mul_12, %stages.1.downsample.0.bias.update.mul_14 : tensor<6xf32>
    %stages.1.downsample.0.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.1.downsample.0.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.1.downsample.0.bias.next, %stages.1.downsample.0.bias.update.bcast_15 : tensor<6xf32>
    %stages.1.downsample.0.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.1.downsample.0.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.1.downsample.0.bias.next, %stages.1.downsample.0.bias.update.bcast_17 : tensor<6xf32>
    %stages.1.downsample.0.bias.update.sqrt_19 = stablehlo.sqrt %stages.1.downsample.0.bias.update.mul_18 : tensor<6xf32>
    %stages.1.downsample.0.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<6xf32>
    %stages.1.downsample.0.bias.update.add_21 = stablehlo.add %stages.1.downsample.0.bias.update.sqrt_19, %stages.1.downsample.0.bias.update.const_20 : tensor<6xf32>
    %stages.1.downsample.0.bias.update.div_22 = stablehlo.divide %stages.1.downsample.0.bias.update.mul_16, %stages.1.downsample.0.bias.update.add_21 : tensor<6xf32>
    %stages.1.downsample.0.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %stages.1.downsample.0.bias.update.mul_24 = stablehlo.multiply %stages.1.downsample.0.bias.update.div_22, %stages.1.downsample.0.bias.update.bcast_23 : tensor<6xf32>
    %stages.1.downsample.0.bias.next = stablehlo.subtract %stages.1.downsample.0.bias, %stages.1.downsample.0.bias.update.mul_24 : tensor<6xf32>
    %stages.1.downsample.1.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.1.downsample.1.weight, %stages.1.downsample.1.weight.update.const_7 : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.mul_10 = stablehlo.multiply %stages.1.downsample.1.weight.grad, %stages.1.downsample.1.weight.update.const_9 : tensor<10x6x2x2xf32>
    %adamw.m.stages.1.downsample.1.weight.next = stablehlo.add %stages.1.downsample.1.weight.update.mul_8, %stages.1.downsample.1.weight.update.mul_10 : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.mul_11 = stablehlo.multiply %stages.1.downsample.1.weight.grad, %stages.1.downsample.1.weight.grad : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.1.downsample.1.weight, %stages.1.downsample.1.weight.update.const_12 : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.mul_15 = stablehlo.multiply %stages.1.downsample.1.weight.update.mul_11, %stages.1.downsample.1.weight.update.const_14 : tensor<10x6x2x2xf32>
    %adamw.v.stages.1.downsample.1.weight.next = stablehlo.add %stages.1.downsample.1.weight.update.mul_13, %stages.1.downsample.1.weight.update.mul_15 : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.1.downsample.1.weight.next, %stages.1.downsample.1.weight.update.bcast_16 : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.1.downsample.1.weight.next, %stages.1.downsample.1.weight.update.bcast_18 : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.sqrt_20 = stablehlo.sqrt %stages.1.downsample.1.weight.update.mul_19 : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.add_22 = stablehlo.add %stages.1.downsample.1.weight.update.sqrt_20, %stages.1.downsample.1.weight.update.const_21 : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.div_23 = stablehlo.divide %stages.1.downsample.1.weight.update.mul_17, %stages.1.downsample.1.weight.update.add_22 : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.mul_25 = stablehlo.multiply %stages.1.downsample.1.weight, %stages.1.downsample.1.weight.update.bcast_24 : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.add_26 = stablehlo.add %stages.1.downsample.1.weight.update.div_23, %stages.1.downsample.1.weight.update.mul_25 : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.update.mul_28 = stablehlo.multiply %stages.1.downsample.1.weight.update.add_26, %stages.1.downsample.1.weight.update.bcast_27 : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.weight.next = stablehlo.subtract %stages.1.downsample.1.weight, %stages.1.downsample.1.weight.update.mul_28 : tensor<10x6x2x2xf32>
    %stages.1.downsample.1.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<10xf32>
    %stages.1.downsample.1.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.1.downsample.1.bias, %stages.1.downsample.1.bias.update.const_6 : tensor<10xf32>
    %stages.1.downsample.1.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<10xf32>
    %stages.1.downsample.1.bias.update.mul_9 = stablehlo.multiply %stages.1.downsample.1.bias.grad, %stages.1.downsample.1.bias.update.const_8 : tensor<10xf32>
    %adamw.m.stages.1.downsample.1.bias.next = stablehlo.add %stages.1.downsample.1.bias.update.mul_7, %stages.1.downsample.1.bias.update.mul_9 : tensor<10xf32>
    %stages.1.downsample.1.bias.update.mul_10 = stablehlo.multiply %stages.1.downsample.1.bias.grad, %stages.1.downsample.1.bias.grad : tensor<10xf32>
    %stages.1.downsample.1.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<10xf32>
    %stages.1.downsample.1.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.1.downsample.1.bias, %stages.1.downsample.1.bias.update.const_11 : tensor<10xf32>
    %stages.1.downsample.1.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<10xf32>
    %stages.1.downsample.1.bias.update.mul_14 = stablehlo.multiply %stages.1.downsample.1.bias.update.mul_10, %stages.1.downsample.1.bias.update.const_13 : tensor<10xf32>
    %adamw.v.stages.1.downsample.1.bias.next = stablehlo.add %stages.1.downsample.1.bias.update.mul_12, %stages.1.downsample.1.bias.update.mul_14 : tensor<10xf32>
    %stages.1.downsample.1.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.downsample.1.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.1.downsample.1.bias.next, %stages.1.downsample.1.bias.update.bcast_15 : tensor<10xf32>
    %stages.1.downsample.1.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.downsample.1.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.1.downsample.1.bias.next, %stages.1.downsample.1.bias.update.bcast_17 : tensor<10xf32>
    %stages.1.downsample.1.bias.update.sqrt_19 = stablehlo.sqrt %stages.1.downsample.1.bias.update.mul_18 : tensor<10xf32>
    %stages.1.downsample.1.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<10xf32>
    %stages.1.downsample.1.bias.update.add_21 = stablehlo.add %stages.1.downsample.1.bias.update.sqrt_19, %stages.1.downsample.1.bias.update.const_20 : tensor<10xf32>
    %stages.1.downsample.1.bias.update.div_22 = stablehlo.divide %stages.1.downsample.1.bias.update.mul_16, %stages.1.downsample.1.bias.update.add_21 : tensor<10xf32>
    %stages.1.downsample.1.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.downsample.1.bias.update.mul_24 = stablehlo.multiply %stages.1.downsample.1.bias.update.div_22, %stages.1.downsample.1.bias.update.bcast_23 : tensor<10xf32>
    %stages.1.downsample.1.bias.next = stablehlo.subtract %stages.1.downsample.1.bias, %stages.1.downsample.1.bias.update.mul_24 : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.1.blocks.0.conv_dw.weight, %stages.1.blocks.0.conv_dw.weight.update.const_7 : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.mul_10 = stablehlo.multiply %stages.1.blocks.0.conv_dw.weight.grad, %stages.1.blocks.0.conv_dw.weight.update.const_9 : tensor<10x1x7x7xf32>
    %adamw.m.stages.1.blocks.0.conv_dw.weight.next = stablehlo.add %stages.1.blocks.0.conv_dw.weight.update.mul_8, %stages.1.blocks.0.conv_dw.weight.update.mul_10 : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.mul_11 = stablehlo.multiply %stages.1.blocks.0.conv_dw.weight.grad, %stages.1.blocks.0.conv_dw.weight.grad : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.1.blocks.0.conv_dw.weight, %stages.1.blocks.0.conv_dw.weight.update.const_12 : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.mul_15 = stablehlo.multiply %stages.1.blocks.0.conv_dw.weight.update.mul_11, %stages.1.blocks.0.conv_dw.weight.update.const_14 : tensor<10x1x7x7xf32>
    %adamw.v.stages.1.blocks.0.conv_dw.weight.next = stablehlo.add %stages.1.blocks.0.conv_dw.weight.update.mul_13, %stages.1.blocks.0.conv_dw.weight.update.mul_15 : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.1.blocks.0.conv_dw.weight.next, %stages.1.blocks.0.conv_dw.weight.update.bcast_16 : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.1.blocks.0.conv_dw.weight.next, %stages.1.blocks.0.conv_dw.weight.update.bcast_18 : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.sqrt_20 = stablehlo.sqrt %stages.1.blocks.0.conv_dw.weight.update.mul_19 : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.add_22 = stablehlo.add %stages.1.blocks.0.conv_dw.weight.update.sqrt_20, %stages.1.blocks.0.conv_dw.weight.update.const_21 : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.div_23 = stablehlo.divide %stages.1.blocks.0.conv_dw.weight.update.mul_17, %stages.1.blocks.0.conv_dw.weight.update.add_22 : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.mul_25 = stablehlo.multiply %stages.1.blocks.0.conv_dw.weight, %stages.1.blocks.0.conv_dw.weight.update.bcast_24 : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.add_26 = stablehlo.add %stages.1.blocks.0.conv_dw.weight.update.div_23, %stages.1.blocks.0.conv_dw.weight.update.mul_25 : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.update.mul_28 = stablehlo.multiply %stages.1.blocks.0.conv_dw.weight.update.add_26, %stages.1.blocks.0.conv_dw.weight.update.bcast_27 : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.weight.next = stablehlo.subtract %stages.1.blocks.0.conv_dw.weight, %stages.1.blocks.0.conv_dw.weight.update.mul_28 : tensor<10x1x7x7xf32>
    %stages.1.blocks.0.conv_dw.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.1.blocks.0.conv_dw.bias, %stages.1.blocks.0.conv_dw.bias.update.const_6 : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.mul_9 = stablehlo.multiply %stages.1.blocks.0.conv_dw.bias.grad, %stages.1.blocks.0.conv_dw.bias.update.const_8 : tensor<10xf32>
    %adamw.m.stages.1.blocks.0.conv_dw.bias.next = stablehlo.add %stages.1.blocks.0.conv_dw.bias.update.mul_7, %stages.1.blocks.0.conv_dw.bias.update.mul_9 : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.mul_10 = stablehlo.multiply %stages.1.blocks.0.conv_dw.bias.grad, %stages.1.blocks.0.conv_dw.bias.grad : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.1.blocks.0.conv_dw.bias, %stages.1.blocks.0.conv_dw.bias.update.const_11 : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.mul_14 = stablehlo.multiply %stages.1.blocks.0.conv_dw.bias.update.mul_10, %stages.1.blocks.0.conv_dw.bias.update.const_13 : tensor<10xf32>
    %adamw.v.stages.1.blocks.0.conv_dw.bias.next = stablehlo.add %stages.1.blocks.0.conv_dw.bias.update.mul_12, %stages.1.blocks.0.conv_dw.bias.update.mul_14 : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.1.blocks.0.conv_dw.bias.next, %stages.1.blocks.0.conv_dw.bias.update.bcast_15 : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.1.blocks.0.conv_dw.bias.next, %stages.1.blocks.0.conv_dw.bias.update.bcast_17 : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.sqrt_19 = stablehlo.sqrt %stages.1.blocks.0.conv_dw.bias.update.mul_18 : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.add_21 = stablehlo.add %stages.1.blocks.0.conv_dw.bias.update.sqrt_19, %stages.1.blocks.0.conv_dw.bias.update.const_20 : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.div_22 = stablehlo.divide %stages.1.blocks.0.conv_dw.bias.update.mul_16, %stages.1.blocks.0.conv_dw.bias.update.add_21 : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.update.mul_24 = stablehlo.multiply %stages.1.blocks.0.conv_dw.bias.update.div_22, %stages.1.blocks.0.conv_dw.bias.update.bcast_23 : tensor<10xf32>
    %stages.1.blocks.0.conv_dw.bias.next = stablehlo.subtract %stages.1.blocks.0.conv_dw.bias, %stages.1.blocks.0.conv_dw.bias.update.mul_24 : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.mul_7 = stablehlo.multiply %adamw.m.stages.1.blocks.0.norm.weight, %stages.1.blocks.0.norm.weight.update.const_6 : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.mul_9 = stablehlo.multiply %stages.1.blocks.0.norm.weight.grad, %stages.1.blocks.0.norm.weight.update.const_8 : tensor<10xf32>
    %adamw.m.stages.1.blocks.0.norm.weight.next = stablehlo.add %stages.1.blocks.0.norm.weight.update.mul_7, %stages.1.blocks.0.norm.weight.update.mul_9 : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.mul_10 = stablehlo.multiply %stages.1.blocks.0.norm.weight.grad, %stages.1.blocks.0.norm.weight.grad : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.mul_12 = stablehlo.multiply %adamw.v.stages.1.blocks.0.norm.weight, %stages.1.blocks.0.norm.weight.update.const_11 : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.mul_14 = stablehlo.multiply %stages.1.blocks.0.norm.weight.update.mul_10, %stages.1.blocks.0.norm.weight.update.const_13 : tensor<10xf32>
    %adamw.v.stages.1.blocks.0.norm.weight.next = stablehlo.add %stages.1.blocks.0.norm.weight.update.mul_12, %stages.1.blocks.0.norm.weight.update.mul_14 : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.mul_16 = stablehlo.multiply %adamw.m.stages.1.blocks.0.norm.weight.next, %stages.1.blocks.0.norm.weight.update.bcast_15 : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.mul_18 = stablehlo.multiply %adamw.v.stages.1.blocks.0.norm.weight.next, %stages.1.blocks.0.norm.weight.update.bcast_17 : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.sqrt_19 = stablehlo.sqrt %stages.1.blocks.0.norm.weight.update.mul_18 : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.add_21 = stablehlo.add %stages.1.blocks.0.norm.weight.update.sqrt_19, %stages.1.blocks.0.norm.weight.update.const_20 : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.div_22 = stablehlo.divide %stages.1.blocks.0.norm.weight.update.mul_16, %stages.1.blocks.0.norm.weight.update.add_21 : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.norm.weight.update.mul_24 = stablehlo.multiply %stages.1.blocks.0.norm.weight.update.div_22, %stages.1.blocks.0.norm.weight.update.bcast_23 : tensor<10xf32>
    %stages.1.blocks.0.norm.weight.next = stablehlo.subtract %stages.1.blocks.0.norm.weight, %stages.1.blocks.0.norm.weight.update.mul_24 : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.1.blocks.0.norm.bias, %stages.1.blocks.0.norm.bias.update.const_6 : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.mul_9 = stablehlo.multiply %stages.1.blocks.0.norm.bias.grad, %stages.1.blocks.0.norm.bias.update.const_8 : tensor<10xf32>
    %adamw.m.stages.1.blocks.0.norm.bias.next = stablehlo.add %stages.1.blocks.0.norm.bias.update.mul_7, %stages.1.blocks.0.norm.bias.update.mul_9 : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.mul_10 = stablehlo.multiply %stages.1.blocks.0.norm.bias.grad, %stages.1.blocks.0.norm.bias.grad : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.1.blocks.0.norm.bias, %stages.1.blocks.0.norm.bias.update.const_11 : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.mul_14 = stablehlo.multiply %stages.1.blocks.0.norm.bias.update.mul_10, %stages.1.blocks.0.norm.bias.update.const_13 : tensor<10xf32>
    %adamw.v.stages.1.blocks.0.norm.bias.next = stablehlo.add %stages.1.blocks.0.norm.bias.update.mul_12, %stages.1.blocks.0.norm.bias.update.mul_14 : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.1.blocks.0.norm.bias.next, %stages.1.blocks.0.norm.bias.update.bcast_15 : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.1.blocks.0.norm.bias.next, %stages.1.blocks.0.norm.bias.update.bcast_17 : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.sqrt_19 = stablehlo.sqrt %stages.1.blocks.0.norm.bias.update.mul_18 : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.add_21 = stablehlo.add %stages.1.blocks.0.norm.bias.update.sqrt_19, %stages.1.blocks.0.norm.bias.update.const_20 : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.div_22 = stablehlo.divide %stages.1.blocks.0.norm.bias.update.mul_16, %stages.1.blocks.0.norm.bias.update.add_21 : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.norm.bias.update.mul_24 = stablehlo.multiply %stages.1.blocks.0.norm.bias.update.div_22, %stages.1.blocks.0.norm.bias.update.bcast_23 : tensor<10xf32>
    %stages.1.blocks.0.norm.bias.next = stablehlo.subtract %stages.1.blocks.0.norm.bias, %stages.1.blocks.0.norm.bias.update.mul_24 : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.1.blocks.0.mlp.fc1.weight, %stages.1.blocks.0.mlp.fc1.weight.update.const_7 : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.mul_10 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.weight.grad, %stages.1.blocks.0.mlp.fc1.weight.update.const_9 : tensor<40x10xf32>
    %adamw.m.stages.1.blocks.0.mlp.fc1.weight.next = stablehlo.add %stages.1.blocks.0.mlp.fc1.weight.update.mul_8, %stages.1.blocks.0.mlp.fc1.weight.update.mul_10 : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.mul_11 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.weight.grad, %stages.1.blocks.0.mlp.fc1.weight.grad : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.1.blocks.0.mlp.fc1.weight, %stages.1.blocks.0.mlp.fc1.weight.update.const_12 : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.mul_15 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.weight.update.mul_11, %stages.1.blocks.0.mlp.fc1.weight.update.const_14 : tensor<40x10xf32>
    %adamw.v.stages.1.blocks.0.mlp.fc1.weight.next = stablehlo.add %stages.1.blocks.0.mlp.fc1.weight.update.mul_13, %stages.1.blocks.0.mlp.fc1.weight.update.mul_15 : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.1.blocks.0.mlp.fc1.weight.next, %stages.1.blocks.0.mlp.fc1.weight.update.bcast_16 : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.1.blocks.0.mlp.fc1.weight.next, %stages.1.blocks.0.mlp.fc1.weight.update.bcast_18 : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.sqrt_20 = stablehlo.sqrt %stages.1.blocks.0.mlp.fc1.weight.update.mul_19 : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.add_22 = stablehlo.add %stages.1.blocks.0.mlp.fc1.weight.update.sqrt_20, %stages.1.blocks.0.mlp.fc1.weight.update.const_21 : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.div_23 = stablehlo.divide %stages.1.blocks.0.mlp.fc1.weight.update.mul_17, %stages.1.blocks.0.mlp.fc1.weight.update.add_22 : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.mul_25 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.weight, %stages.1.blocks.0.mlp.fc1.weight.update.bcast_24 : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.add_26 = stablehlo.add %stages.1.blocks.0.mlp.fc1.weight.update.div_23, %stages.1.blocks.0.mlp.fc1.weight.update.mul_25 : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.update.mul_28 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.weight.update.add_26, %stages.1.blocks.0.mlp.fc1.weight.update.bcast_27 : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.weight.next = stablehlo.subtract %stages.1.blocks.0.mlp.fc1.weight, %stages.1.blocks.0.mlp.fc1.weight.update.mul_28 : tensor<40x10xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.1.blocks.0.mlp.fc1.bias, %stages.1.blocks.0.mlp.fc1.bias.update.const_6 : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.mul_9 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.bias.grad, %stages.1.blocks.0.mlp.fc1.bias.update.const_8 : tensor<40xf32>
    %adamw.m.stages.1.blocks.0.mlp.fc1.bias.next = stablehlo.add %stages.1.blocks.0.mlp.fc1.bias.update.mul_7, %stages.1.blocks.0.mlp.fc1.bias.update.mul_9 : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.mul_10 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.bias.grad, %stages.1.blocks.0.mlp.fc1.bias.grad : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.1.blocks.0.mlp.fc1.bias, %stages.1.blocks.0.mlp.fc1.bias.update.const_11 : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.mul_14 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.bias.update.mul_10, %stages.1.blocks.0.mlp.fc1.bias.update.const_13 : tensor<40xf32>
    %adamw.v.stages.1.blocks.0.mlp.fc1.bias.next = stablehlo.add %stages.1.blocks.0.mlp.fc1.bias.update.mul_12, %stages.1.blocks.0.mlp.fc1.bias.update.mul_14 : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.1.blocks.0.mlp.fc1.bias.next, %stages.1.blocks.0.mlp.fc1.bias.update.bcast_15 : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.1.blocks.0.mlp.fc1.bias.next, %stages.1.blocks.0.mlp.fc1.bias.update.bcast_17 : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.sqrt_19 = stablehlo.sqrt %stages.1.blocks.0.mlp.fc1.bias.update.mul_18 : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.add_21 = stablehlo.add %stages.1.blocks.0.mlp.fc1.bias.update.sqrt_19, %stages.1.blocks.0.mlp.fc1.bias.update.const_20 : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.div_22 = stablehlo.divide %stages.1.blocks.0.mlp.fc1.bias.update.mul_16, %stages.1.blocks.0.mlp.fc1.bias.update.add_21 : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.update.mul_24 = stablehlo.multiply %stages.1.blocks.0.mlp.fc1.bias.update.div_22, %stages.1.blocks.0.mlp.fc1.bias.update.bcast_23 : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc1.bias.next = stablehlo.subtract %stages.1.blocks.0.mlp.fc1.bias, %stages.1.blocks.0.mlp.fc1.bias.update.mul_24 : tensor<40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.1.blocks.0.mlp.fc2.weight, %stages.1.blocks.0.mlp.fc2.weight.update.const_7 : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.mul_10 = stablehlo.multiply %stages.1.blocks.0.mlp.fc2.weight.grad, %stages.1.blocks.0.mlp.fc2.weight.update.const_9 : tensor<10x40xf32>
    %adamw.m.stages.1.blocks.0.mlp.fc2.weight.next = stablehlo.add %stages.1.blocks.0.mlp.fc2.weight.update.mul_8, %stages.1.blocks.0.mlp.fc2.weight.update.mul_10 : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.mul_11 = stablehlo.multiply %stages.1.blocks.0.mlp.fc2.weight.grad, %stages.1.blocks.0.mlp.fc2.weight.grad : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.1.blocks.0.mlp.fc2.weight, %stages.1.blocks.0.mlp.fc2.weight.update.const_12 : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.mul_15 = stablehlo.multiply %stages.1.blocks.0.mlp.fc2.weight.update.mul_11, %stages.1.blocks.0.mlp.fc2.weight.update.const_14 : tensor<10x40xf32>
    %adamw.v.stages.1.blocks.0.mlp.fc2.weight.next = stablehlo.add %stages.1.blocks.0.mlp.fc2.weight.update.mul_13, %stages.1.blocks.0.mlp.fc2.weight.update.mul_15 : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.1.blocks.0.mlp.fc2.weight.next, %stages.1.blocks.0.mlp.fc2.weight.update.bcast_16 : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.1.blocks.0.mlp.fc2.weight.next, %stages.1.blocks.0.mlp.fc2.weight.update.bcast_18 : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.sqrt_20 = stablehlo.sqrt %stages.1.blocks.0.mlp.fc2.weight.update.mul_19 : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.add_22 = stablehlo.add %stages.1.blocks.0.mlp.fc2.weight.update.sqrt_20, %stages.1.blocks.0.mlp.fc2.weight.update.const_21 : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.div_23 = stablehlo.divide %stages.1.blocks.0.mlp.fc2.weight.update.mul_17, %stages.1.blocks.0.mlp.fc2.weight.update.add_22 : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.mul_25 = stablehlo.multiply %stages.1.blocks.0.mlp.fc2.weight, %stages.1.blocks.0.mlp.fc2.weight.update.bcast_24 : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.add_26 = stablehlo.add %stages.1.blocks.0.mlp.fc2.weight.update.div_23, %stages.1.blocks.0.mlp.fc2.weight.update.mul_25 : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.update.mul_28 = stablehlo.multiply %stages.1.blocks.0.mlp.fc2.weight.update.add_26, %stages.1.blocks.0.mlp.fc2.weight.update.bcast_27 : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.weight.next = stablehlo.subtract %stages.1.blocks.0.mlp.fc2.weight, %stages.1.blocks.0.mlp.fc2.weight.update.mul_28 : tensor<10x40xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.1.blocks.0.mlp.fc2.bias, %stages.1.blocks.0.mlp.fc2.bias.update.const_6 : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.mul_9 = stablehlo.multiply %stages.1.blocks.0.mlp.fc2.bias.grad, %stages.1.blocks.0.mlp.fc2.bias.update.const_8 : tensor<10xf32>
    %adamw.m.stages.1.blocks.0.mlp.fc2.bias.next = stablehlo.add %stages.1.blocks.0.mlp.fc2.bias.update.mul_7, %stages.1.blocks.0.mlp.fc2.bias.update.mul_9 : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.mul_10 = stablehlo.multiply %stages.1.blocks.0.mlp.fc2.bias.grad, %stages.1.blocks.0.mlp.fc2.bias.grad : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.1.blocks.0.mlp.fc2.bias, %stages.1.blocks.0.mlp.fc2.bias.update.const_11 : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.mul_14 = stablehlo.multiply %stages.1.blocks.0.mlp.fc2.bias.update.mul_10, %stages.1.blocks.0.mlp.fc2.bias.update.const_13 : tensor<10xf32>
    %adamw.v.stages.1.blocks.0.mlp.fc2.bias.next = stablehlo.add %stages.1.blocks.0.mlp.fc2.bias.update.mul_12, %stages.1.blocks.0.mlp.fc2.bias.update.mul_14 : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.1.blocks.0.mlp.fc2.bias.next, %stages.1.blocks.0.mlp.fc2.bias.update.bcast_15 : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.1.blocks.0.mlp.fc2.bias.next, %stages.1.blocks.0.mlp.fc2.bias.update.bcast_17 : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.sqrt_19 = stablehlo.sqrt %stages.1.blocks.0.mlp.fc2.bias.update.mul_18 : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.add_21 = stablehlo.add %stages.1.blocks.0.mlp.fc2.bias.update.sqrt_19, %stages.1.blocks.0.mlp.fc2.bias.update.const_20 : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.div_22 = stablehlo.divide %stages.1.blocks.0.mlp.fc2.bias.update.mul_16, %stages.1.blocks.0.mlp.fc2.bias.update.add_21 : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.update.mul_24 = stablehlo.multiply %stages.1.blocks.0.mlp.fc2.bias.update.div_22, %stages.1.blocks.0.mlp.fc2.bias.update.bcast_23 : tensor<10xf32>
    %stages.1.blocks.0.mlp.fc2.bias.next = stablehlo.subtract %stages.1.blocks.0.mlp.fc2.bias, %stages.1.blocks.0.mlp.fc2.bias.update.mul_24 : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.const_6 = stablehlo.constant dense<0.9> : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.mul_7 = stablehlo.multiply %adamw.m.stages.1.blocks.0.gamma, %stages.1.blocks.0.gamma.update.const_6 : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.const_8 = stablehlo.constant dense<0.1> : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.mul_9 = stablehlo.multiply %stages.1.blocks.0.gamma.grad, %stages.1.blocks.0.gamma.update.const_8 : tensor<10xf32>
    %adamw.m.stages.1.blocks.0.gamma.next = stablehlo.add %stages.1.blocks.0.gamma.update.mul_7, %stages.1.blocks.0.gamma.update.mul_9 : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.mul_10 = stablehlo.multiply %stages.1.blocks.0.gamma.grad, %stages.1.blocks.0.gamma.grad : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.const_11 = stablehlo.constant dense<0.999> : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.mul_12 = stablehlo.multiply %adamw.v.stages.1.blocks.0.gamma, %stages.1.blocks.0.gamma.update.const_11 : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.const_13 = stablehlo.constant dense<0.001> : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.mul_14 = stablehlo.multiply %stages.1.blocks.0.gamma.update.mul_10, %stages.1.blocks.0.gamma.update.const_13 : tensor<10xf32>
    %adamw.v.stages.1.blocks.0.gamma.next = stablehlo.add %stages.1.blocks.0.gamma.update.mul_12, %stages.1.blocks.0.gamma.update.mul_14 : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.gamma.update.mul_16 = stablehlo.multiply %adamw.m.stages.1.blocks.0.gamma.next, %stages.1.blocks.0.gamma.update.bcast_15 : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.gamma.update.mul_18 = stablehlo.multiply %adamw.v.stages.1.blocks.0.gamma.next, %stages.1.blocks.0.gamma.update.bcast_17 : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.sqrt_19 = stablehlo.sqrt %stages.1.blocks.0.gamma.update.mul_18 : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.add_21 = stablehlo.add %stages.1.blocks.0.gamma.update.sqrt_19, %stages.1.blocks.0.gamma.update.const_20 : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.div_22 = stablehlo.divide %stages.1.blocks.0.gamma.update.mul_16, %stages.1.blocks.0.gamma.update.add_21 : tensor<10xf32>
    %stages.1.blocks.0.gamma.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.1.blocks.0.gamma.update.mul_24 = stablehlo.multiply %stages.1.blocks.0.gamma.update.div_22, %stages.1.blocks.0.gamma.update.bcast_23 : tensor<10xf32>
    %stages.1.blocks.0.gamma.next = stablehlo.subtract %stages.1.blocks.0.gamma, %stages.1.blocks.0.gamma.update.mul_24 : tensor<10xf32>
    %stages.2.downsample.0.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<10xf32>
    %stages.2.downsample.0.weight.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.downsample.0.weight, %stages.2.downsample.0.weight.update.const_6 : tensor<10xf32>
    %stages.2.downsample.0.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<10xf32>
    %stages.2.downsample.0.weight.update.mul_9 = stablehlo.multiply %stages.2.downsample.0.weight.grad, %stages.2.downsample.0.weight.update.const_8 : tensor<10xf32>
    %adamw.m.stages.2.downsample.0.weight.next = stablehlo.add %stages.2.downsample.0.weight.update.mul_7, %stages.2.downsample.0.weight.update.mul_9 : tensor<10xf32>
    %stages.2.downsample.0.weight.update.mul_10 = stablehlo.multiply %stages.2.downsample.0.weight.grad, %stages.2.downsample.0.weight.grad : tensor<10xf32>
    %stages.2.downsample.0.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<10xf32>
    %stages.2.downsample.0.weight.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.downsample.0.weight, %stages.2.downsample.0.weight.update.const_11 : tensor<10xf32>
    %stages.2.downsample.0.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<10xf32>
    %stages.2.downsample.0.weight.update.mul_14 = stablehlo.multiply %stages.2.downsample.0.weight.update.mul_10, %stages.2.downsample.0.weight.update.const_13 : tensor<10xf32>
    %adamw.v.stages.2.downsample.0.weight.next = stablehlo.add %stages.2.downsample.0.weight.update.mul_12, %stages.2.downsample.0.weight.update.mul_14 : tensor<10xf32>
    %stages.2.downsample.0.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.2.downsample.0.weight.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.downsample.0.weight.next, %stages.2.downsample.0.weight.update.bcast_15 : tensor<10xf32>
    %stages.2.downsample.0.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.2.downsample.0.weight.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.downsample.0.weight.next, %stages.2.downsample.0.weight.update.bcast_17 : tensor<10xf32>
    %stages.2.downsample.0.weight.update.sqrt_19 = stablehlo.sqrt %stages.2.downsample.0.weight.update.mul_18 : tensor<10xf32>
    %stages.2.downsample.0.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<10xf32>
    %stages.2.downsample.0.weight.update.add_21 = stablehlo.add %stages.2.downsample.0.weight.update.sqrt_19, %stages.2.downsample.0.weight.update.const_20 : tensor<10xf32>
    %stages.2.downsample.0.weight.update.div_22 = stablehlo.divide %stages.2.downsample.0.weight.update.mul_16, %stages.2.downsample.0.weight.update.add_21 : tensor<10xf32>
    %stages.2.downsample.0.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.2.downsample.0.weight.update.mul_24 = stablehlo.multiply %stages.2.downsample.0.weight.update.div_22, %stages.2.downsample.0.weight.update.bcast_23 : tensor<10xf32>
    %stages.2.downsample.0.weight.next = stablehlo.subtract %stages.2.downsample.0.weight, %stages.2.downsample.0.weight.update.mul_24 : tensor<10xf32>
    %stages.2.downsample.0.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<10xf32>
    %stages.2.downsample.0.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.downsample.0.bias, %stages.2.downsample.0.bias.update.const_6 : tensor<10xf32>
    %stages.2.downsample.0.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<10xf32>
    %stages.2.downsample.0.bias.update.mul_9 = stablehlo.multiply %stages.2.downsample.0.bias.grad, %stages.2.downsample.0.bias.update.const_8 : tensor<10xf32>
    %adamw.m.stages.2.downsample.0.bias.next = stablehlo.add %stages.2.downsample.0.bias.update.mul_7, %stages.2.downsample.0.bias.update.mul_9 : tensor<10xf32>
    %stages.2.downsample.0.bias.update.mul_10 = stablehlo.multiply %stages.2.downsample.0.bias.grad, %stages.2.downsample.0.bias.grad : tensor<10xf32>
    %stages.2.downsample.0.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<10xf32>
    %stages.2.downsample.0.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.downsample.0.bias, %stages.2.downsample.0.bias.update.const_11 : tensor<10xf32>
    %stages.2.downsample.0.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<10xf32>
    %stages.2.downsample.0.bias.update.mul_14 = stablehlo.multiply %stages.2.downsample.0.bias.update.mul_10, %stages.2.downsample.0.bias.update.const_13 : tensor<10xf32>
    %adamw.v.stages.2.downsample.0.bias.next = stablehlo.add %stages.2.downsample.0.bias.update.mul_12, %stages.2.downsample.0.bias.update.mul_14 : tensor<10xf32>
    %stages.2.downsample.0.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.2.downsample.0.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.downsample.0.bias.next, %stages.2.downsample.0.bias.update.bcast_15 : tensor<10xf32>
    %stages.2.downsample.0.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.2.downsample.0.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.downsample.0.bias.next, %stages.2.downsample.0.bias.update.bcast_17 : tensor<10xf32>
    %stages.2.downsample.0.bias.update.sqrt_19 = stablehlo.sqrt %stages.2.downsample.0.bias.update.mul_18 : tensor<10xf32>
    %stages.2.downsample.0.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<10xf32>
    %stages.2.downsample.0.bias.update.add_21 = stablehlo.add %stages.2.downsample.0.bias.update.sqrt_19, %stages.2.downsample.0.bias.update.const_20 : tensor<10xf32>
    %stages.2.downsample.0.bias.update.div_22 = stablehlo.divide %stages.2.downsample.0.bias.update.mul_16, %stages.2.downsample.0.bias.update.add_21 : tensor<10xf32>
    %stages.2.downsample.0.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %stages.2.downsample.0.bias.update.mul_24 = stablehlo.multiply %stages.2.downsample.0.bias.update.div_22, %stages.2.downsample.0.bias.update.bcast_23 : tensor<10xf32>
    %stages.2.downsample.0.bias.next = stablehlo.subtract %stages.2.downsample.0.bias, %stages.2.downsample.0.bias.update.mul_24 : tensor<10xf32>
    %stages.2.downsample.1.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.2.downsample.1.weight, %stages.2.downsample.1.weight.update.const_7 : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.mul_10 = stablehlo.multiply %stages.2.downsample.1.weight.grad, %stages.2.downsample.1.weight.update.const_9 : tensor<14x10x2x2xf32>
    %adamw.m.stages.2.downsample.1.weight.next = stablehlo.add %stages.2.downsample.1.weight.update.mul_8, %stages.2.downsample.1.weight.update.mul_10 : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.mul_11 = stablehlo.multiply %stages.2.downsample.1.weight.grad, %stages.2.downsample.1.weight.grad : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.2.downsample.1.weight, %stages.2.downsample.1.weight.update.const_12 : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.mul_15 = stablehlo.multiply %stages.2.downsample.1.weight.update.mul_11, %stages.2.downsample.1.weight.update.const_14 : tensor<14x10x2x2xf32>
    %adamw.v.stages.2.downsample.1.weight.next = stablehlo.add %stages.2.downsample.1.weight.update.mul_13, %stages.2.downsample.1.weight.update.mul_15 : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.2.downsample.1.weight.next, %stages.2.downsample.1.weight.update.bcast_16 : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.2.downsample.1.weight.next, %stages.2.downsample.1.weight.update.bcast_18 : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.sqrt_20 = stablehlo.sqrt %stages.2.downsample.1.weight.update.mul_19 : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.add_22 = stablehlo.add %stages.2.downsample.1.weight.update.sqrt_20, %stages.2.downsample.1.weight.update.const_21 : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.div_23 = stablehlo.divide %stages.2.downsample.1.weight.update.mul_17, %stages.2.downsample.1.weight.update.add_22 : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.mul_25 = stablehlo.multiply %stages.2.downsample.1.weight, %stages.2.downsample.1.weight.update.bcast_24 : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.add_26 = stablehlo.add %stages.2.downsample.1.weight.update.div_23, %stages.2.downsample.1.weight.update.mul_25 : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.update.mul_28 = stablehlo.multiply %stages.2.downsample.1.weight.update.add_26, %stages.2.downsample.1.weight.update.bcast_27 : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.weight.next = stablehlo.subtract %stages.2.downsample.1.weight, %stages.2.downsample.1.weight.update.mul_28 : tensor<14x10x2x2xf32>
    %stages.2.downsample.1.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<14xf32>
    %stages.2.downsample.1.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.downsample.1.bias, %stages.2.downsample.1.bias.update.const_6 : tensor<14xf32>
    %stages.2.downsample.1.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<14xf32>
    %stages.2.downsample.1.bias.update.mul_9 = stablehlo.multiply %stages.2.downsample.1.bias.grad, %stages.2.downsample.1.bias.update.const_8 : tensor<14xf32>
    %adamw.m.stages.2.downsample.1.bias.next = stablehlo.add %stages.2.downsample.1.bias.update.mul_7, %stages.2.downsample.1.bias.update.mul_9 : tensor<14xf32>
    %stages.2.downsample.1.bias.update.mul_10 = stablehlo.multiply %stages.2.downsample.1.bias.grad, %stages.2.downsample.1.bias.grad : tensor<14xf32>
    %stages.2.downsample.1.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<14xf32>
    %stages.2.downsample.1.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.downsample.1.bias, %stages.2.downsample.1.bias.update.const_11 : tensor<14xf32>
    %stages.2.downsample.1.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<14xf32>
    %stages.2.downsample.1.bias.update.mul_14 = stablehlo.multiply %stages.2.downsample.1.bias.update.mul_10, %stages.2.downsample.1.bias.update.const_13 : tensor<14xf32>
    %adamw.v.stages.2.downsample.1.bias.next = stablehlo.add %stages.2.downsample.1.bias.update.mul_12, %stages.2.downsample.1.bias.update.mul_14 : tensor<14xf32>
    %stages.2.downsample.1.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.downsample.1.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.downsample.1.bias.next, %stages.2.downsample.1.bias.update.bcast_15 : tensor<14xf32>
    %stages.2.downsample.1.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.downsample.1.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.downsample.1.bias.next, %stages.2.downsample.1.bias.update.bcast_17 : tensor<14xf32>
    %stages.2.downsample.1.bias.update.sqrt_19 = stablehlo.sqrt %stages.2.downsample.1.bias.update.mul_18 : tensor<14xf32>
    %stages.2.downsample.1.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<14xf32>
    %stages.2.downsample.1.bias.update.add_21 = stablehlo.add %stages.2.downsample.1.bias.update.sqrt_19, %stages.2.downsample.1.bias.update.const_20 : tensor<14xf32>
    %stages.2.downsample.1.bias.update.div_22 = stablehlo.divide %stages.2.downsample.1.bias.update.mul_16, %stages.2.downsample.1.bias.update.add_21 : tensor<14xf32>
    %stages.2.downsample.1.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.downsample.1.bias.update.mul_24 = stablehlo.multiply %stages.2.downsample.1.bias.update.div_22, %stages.2.downsample.1.bias.update.bcast_23 : tensor<14xf32>
    %stages.2.downsample.1.bias.next = stablehlo.subtract %stages.2.downsample.1.bias, %stages.2.downsample.1.bias.update.mul_24 : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.2.blocks.0.conv_dw.weight, %stages.2.blocks.0.conv_dw.weight.update.const_7 : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.mul_10 = stablehlo.multiply %stages.2.blocks.0.conv_dw.weight.grad, %stages.2.blocks.0.conv_dw.weight.update.const_9 : tensor<14x1x7x7xf32>
    %adamw.m.stages.2.blocks.0.conv_dw.weight.next = stablehlo.add %stages.2.blocks.0.conv_dw.weight.update.mul_8, %stages.2.blocks.0.conv_dw.weight.update.mul_10 : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.mul_11 = stablehlo.multiply %stages.2.blocks.0.conv_dw.weight.grad, %stages.2.blocks.0.conv_dw.weight.grad : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.2.blocks.0.conv_dw.weight, %stages.2.blocks.0.conv_dw.weight.update.const_12 : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.mul_15 = stablehlo.multiply %stages.2.blocks.0.conv_dw.weight.update.mul_11, %stages.2.blocks.0.conv_dw.weight.update.const_14 : tensor<14x1x7x7xf32>
    %adamw.v.stages.2.blocks.0.conv_dw.weight.next = stablehlo.add %stages.2.blocks.0.conv_dw.weight.update.mul_13, %stages.2.blocks.0.conv_dw.weight.update.mul_15 : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.2.blocks.0.conv_dw.weight.next, %stages.2.blocks.0.conv_dw.weight.update.bcast_16 : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.2.blocks.0.conv_dw.weight.next, %stages.2.blocks.0.conv_dw.weight.update.bcast_18 : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.sqrt_20 = stablehlo.sqrt %stages.2.blocks.0.conv_dw.weight.update.mul_19 : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.add_22 = stablehlo.add %stages.2.blocks.0.conv_dw.weight.update.sqrt_20, %stages.2.blocks.0.conv_dw.weight.update.const_21 : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.div_23 = stablehlo.divide %stages.2.blocks.0.conv_dw.weight.update.mul_17, %stages.2.blocks.0.conv_dw.weight.update.add_22 : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.mul_25 = stablehlo.multiply %stages.2.blocks.0.conv_dw.weight, %stages.2.blocks.0.conv_dw.weight.update.bcast_24 : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.add_26 = stablehlo.add %stages.2.blocks.0.conv_dw.weight.update.div_23, %stages.2.blocks.0.conv_dw.weight.update.mul_25 : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.update.mul_28 = stablehlo.multiply %stages.2.blocks.0.conv_dw.weight.update.add_26, %stages.2.blocks.0.conv_dw.weight.update.bcast_27 : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.weight.next = stablehlo.subtract %stages.2.blocks.0.conv_dw.weight, %stages.2.blocks.0.conv_dw.weight.update.mul_28 : tensor<14x1x7x7xf32>
    %stages.2.blocks.0.conv_dw.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.blocks.0.conv_dw.bias, %stages.2.blocks.0.conv_dw.bias.update.const_6 : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.mul_9 = stablehlo.multiply %stages.2.blocks.0.conv_dw.bias.grad, %stages.2.blocks.0.conv_dw.bias.update.const_8 : tensor<14xf32>
    %adamw.m.stages.2.blocks.0.conv_dw.bias.next = stablehlo.add %stages.2.blocks.0.conv_dw.bias.update.mul_7, %stages.2.blocks.0.conv_dw.bias.update.mul_9 : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.mul_10 = stablehlo.multiply %stages.2.blocks.0.conv_dw.bias.grad, %stages.2.blocks.0.conv_dw.bias.grad : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.blocks.0.conv_dw.bias, %stages.2.blocks.0.conv_dw.bias.update.const_11 : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.mul_14 = stablehlo.multiply %stages.2.blocks.0.conv_dw.bias.update.mul_10, %stages.2.blocks.0.conv_dw.bias.update.const_13 : tensor<14xf32>
    %adamw.v.stages.2.blocks.0.conv_dw.bias.next = stablehlo.add %stages.2.blocks.0.conv_dw.bias.update.mul_12, %stages.2.blocks.0.conv_dw.bias.update.mul_14 : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.blocks.0.conv_dw.bias.next, %stages.2.blocks.0.conv_dw.bias.update.bcast_15 : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.blocks.0.conv_dw.bias.next, %stages.2.blocks.0.conv_dw.bias.update.bcast_17 : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.sqrt_19 = stablehlo.sqrt %stages.2.blocks.0.conv_dw.bias.update.mul_18 : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.add_21 = stablehlo.add %stages.2.blocks.0.conv_dw.bias.update.sqrt_19, %stages.2.blocks.0.conv_dw.bias.update.const_20 : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.div_22 = stablehlo.divide %stages.2.blocks.0.conv_dw.bias.update.mul_16, %stages.2.blocks.0.conv_dw.bias.update.add_21 : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.update.mul_24 = stablehlo.multiply %stages.2.blocks.0.conv_dw.bias.update.div_22, %stages.2.blocks.0.conv_dw.bias.update.bcast_23 : tensor<14xf32>
    %stages.2.blocks.0.conv_dw.bias.next = stablehlo.subtract %stages.2.blocks.0.conv_dw.bias, %stages.2.blocks.0.conv_dw.bias.update.mul_24 : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.blocks.0.norm.weight, %stages.2.blocks.0.norm.weight.update.const_6 : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.mul_9 = stablehlo.multiply %stages.2.blocks.0.norm.weight.grad, %stages.2.blocks.0.norm.weight.update.const_8 : tensor<14xf32>
    %adamw.m.stages.2.blocks.0.norm.weight.next = stablehlo.add %stages.2.blocks.0.norm.weight.update.mul_7, %stages.2.blocks.0.norm.weight.update.mul_9 : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.mul_10 = stablehlo.multiply %stages.2.blocks.0.norm.weight.grad, %stages.2.blocks.0.norm.weight.grad : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.blocks.0.norm.weight, %stages.2.blocks.0.norm.weight.update.const_11 : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.mul_14 = stablehlo.multiply %stages.2.blocks.0.norm.weight.update.mul_10, %stages.2.blocks.0.norm.weight.update.const_13 : tensor<14xf32>
    %adamw.v.stages.2.blocks.0.norm.weight.next = stablehlo.add %stages.2.blocks.0.norm.weight.update.mul_12, %stages.2.blocks.0.norm.weight.update.mul_14 : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.blocks.0.norm.weight.next, %stages.2.blocks.0.norm.weight.update.bcast_15 : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.blocks.0.norm.weight.next, %stages.2.blocks.0.norm.weight.update.bcast_17 : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.sqrt_19 = stablehlo.sqrt %stages.2.blocks.0.norm.weight.update.mul_18 : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.add_21 = stablehlo.add %stages.2.blocks.0.norm.weight.update.sqrt_19, %stages.2.blocks.0.norm.weight.update.const_20 : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.div_22 = stablehlo.divide %stages.2.blocks.0.norm.weight.update.mul_16, %stages.2.blocks.0.norm.weight.update.add_21 : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.norm.weight.update.mul_24 = stablehlo.multiply %stages.2.blocks.0.norm.weight.update.div_22, %stages.2.blocks.0.norm.weight.update.bcast_23 : tensor<14xf32>
    %stages.2.blocks.0.norm.weight.next = stablehlo.subtract %stages.2.blocks.0.norm.weight, %stages.2.blocks.0.norm.weight.update.mul_24 : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.blocks.0.norm.bias, %stages.2.blocks.0.norm.bias.update.const_6 : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.mul_9 = stablehlo.multiply %stages.2.blocks.0.norm.bias.grad, %stages.2.blocks.0.norm.bias.update.const_8 : tensor<14xf32>
    %adamw.m.stages.2.blocks.0.norm.bias.next = stablehlo.add %stages.2.blocks.0.norm.bias.update.mul_7, %stages.2.blocks.0.norm.bias.update.mul_9 : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.mul_10 = stablehlo.multiply %stages.2.blocks.0.norm.bias.grad, %stages.2.blocks.0.norm.bias.grad : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.blocks.0.norm.bias, %stages.2.blocks.0.norm.bias.update.const_11 : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.mul_14 = stablehlo.multiply %stages.2.blocks.0.norm.bias.update.mul_10, %stages.2.blocks.0.norm.bias.update.const_13 : tensor<14xf32>
    %adamw.v.stages.2.blocks.0.norm.bias.next = stablehlo.add %stages.2.blocks.0.norm.bias.update.mul_12, %stages.2.blocks.0.norm.bias.update.mul_14 : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.blocks.0.norm.bias.next, %stages.2.blocks.0.norm.bias.update.bcast_15 : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.blocks.0.norm.bias.next, %stages.2.blocks.0.norm.bias.update.bcast_17 : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.sqrt_19 = stablehlo.sqrt %stages.2.blocks.0.norm.bias.update.mul_18 : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.add_21 = stablehlo.add %stages.2.blocks.0.norm.bias.update.sqrt_19, %stages.2.blocks.0.norm.bias.update.const_20 : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.div_22 = stablehlo.divide %stages.2.blocks.0.norm.bias.update.mul_16, %stages.2.blocks.0.norm.bias.update.add_21 : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.norm.bias.update.mul_24 = stablehlo.multiply %stages.2.blocks.0.norm.bias.update.div_22, %stages.2.blocks.0.norm.bias.update.bcast_23 : tensor<14xf32>
    %stages.2.blocks.0.norm.bias.next = stablehlo.subtract %stages.2.blocks.0.norm.bias, %stages.2.blocks.0.norm.bias.update.mul_24 : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.2.blocks.0.mlp.fc1.weight, %stages.2.blocks.0.mlp.fc1.weight.update.const_7 : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.mul_10 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.weight.grad, %stages.2.blocks.0.mlp.fc1.weight.update.const_9 : tensor<56x14xf32>
    %adamw.m.stages.2.blocks.0.mlp.fc1.weight.next = stablehlo.add %stages.2.blocks.0.mlp.fc1.weight.update.mul_8, %stages.2.blocks.0.mlp.fc1.weight.update.mul_10 : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.mul_11 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.weight.grad, %stages.2.blocks.0.mlp.fc1.weight.grad : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.2.blocks.0.mlp.fc1.weight, %stages.2.blocks.0.mlp.fc1.weight.update.const_12 : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.mul_15 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.weight.update.mul_11, %stages.2.blocks.0.mlp.fc1.weight.update.const_14 : tensor<56x14xf32>
    %adamw.v.stages.2.blocks.0.mlp.fc1.weight.next = stablehlo.add %stages.2.blocks.0.mlp.fc1.weight.update.mul_13, %stages.2.blocks.0.mlp.fc1.weight.update.mul_15 : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.2.blocks.0.mlp.fc1.weight.next, %stages.2.blocks.0.mlp.fc1.weight.update.bcast_16 : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.2.blocks.0.mlp.fc1.weight.next, %stages.2.blocks.0.mlp.fc1.weight.update.bcast_18 : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.sqrt_20 = stablehlo.sqrt %stages.2.blocks.0.mlp.fc1.weight.update.mul_19 : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.add_22 = stablehlo.add %stages.2.blocks.0.mlp.fc1.weight.update.sqrt_20, %stages.2.blocks.0.mlp.fc1.weight.update.const_21 : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.div_23 = stablehlo.divide %stages.2.blocks.0.mlp.fc1.weight.update.mul_17, %stages.2.blocks.0.mlp.fc1.weight.update.add_22 : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.mul_25 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.weight, %stages.2.blocks.0.mlp.fc1.weight.update.bcast_24 : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.add_26 = stablehlo.add %stages.2.blocks.0.mlp.fc1.weight.update.div_23, %stages.2.blocks.0.mlp.fc1.weight.update.mul_25 : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.update.mul_28 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.weight.update.add_26, %stages.2.blocks.0.mlp.fc1.weight.update.bcast_27 : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.weight.next = stablehlo.subtract %stages.2.blocks.0.mlp.fc1.weight, %stages.2.blocks.0.mlp.fc1.weight.update.mul_28 : tensor<56x14xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.blocks.0.mlp.fc1.bias, %stages.2.blocks.0.mlp.fc1.bias.update.const_6 : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.mul_9 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.bias.grad, %stages.2.blocks.0.mlp.fc1.bias.update.const_8 : tensor<56xf32>
    %adamw.m.stages.2.blocks.0.mlp.fc1.bias.next = stablehlo.add %stages.2.blocks.0.mlp.fc1.bias.update.mul_7, %stages.2.blocks.0.mlp.fc1.bias.update.mul_9 : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.mul_10 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.bias.grad, %stages.2.blocks.0.mlp.fc1.bias.grad : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.blocks.0.mlp.fc1.bias, %stages.2.blocks.0.mlp.fc1.bias.update.const_11 : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.mul_14 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.bias.update.mul_10, %stages.2.blocks.0.mlp.fc1.bias.update.const_13 : tensor<56xf32>
    %adamw.v.stages.2.blocks.0.mlp.fc1.bias.next = stablehlo.add %stages.2.blocks.0.mlp.fc1.bias.update.mul_12, %stages.2.blocks.0.mlp.fc1.bias.update.mul_14 : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.blocks.0.mlp.fc1.bias.next, %stages.2.blocks.0.mlp.fc1.bias.update.bcast_15 : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.blocks.0.mlp.fc1.bias.next, %stages.2.blocks.0.mlp.fc1.bias.update.bcast_17 : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.sqrt_19 = stablehlo.sqrt %stages.2.blocks.0.mlp.fc1.bias.update.mul_18 : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.add_21 = stablehlo.add %stages.2.blocks.0.mlp.fc1.bias.update.sqrt_19, %stages.2.blocks.0.mlp.fc1.bias.update.const_20 : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.div_22 = stablehlo.divide %stages.2.blocks.0.mlp.fc1.bias.update.mul_16, %stages.2.blocks.0.mlp.fc1.bias.update.add_21 : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.update.mul_24 = stablehlo.multiply %stages.2.blocks.0.mlp.fc1.bias.update.div_22, %stages.2.blocks.0.mlp.fc1.bias.update.bcast_23 : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc1.bias.next = stablehlo.subtract %stages.2.blocks.0.mlp.fc1.bias, %stages.2.blocks.0.mlp.fc1.bias.update.mul_24 : tensor<56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.2.blocks.0.mlp.fc2.weight, %stages.2.blocks.0.mlp.fc2.weight.update.const_7 : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.mul_10 = stablehlo.multiply %stages.2.blocks.0.mlp.fc2.weight.grad, %stages.2.blocks.0.mlp.fc2.weight.update.const_9 : tensor<14x56xf32>
    %adamw.m.stages.2.blocks.0.mlp.fc2.weight.next = stablehlo.add %stages.2.blocks.0.mlp.fc2.weight.update.mul_8, %stages.2.blocks.0.mlp.fc2.weight.update.mul_10 : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.mul_11 = stablehlo.multiply %stages.2.blocks.0.mlp.fc2.weight.grad, %stages.2.blocks.0.mlp.fc2.weight.grad : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.2.blocks.0.mlp.fc2.weight, %stages.2.blocks.0.mlp.fc2.weight.update.const_12 : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.mul_15 = stablehlo.multiply %stages.2.blocks.0.mlp.fc2.weight.update.mul_11, %stages.2.blocks.0.mlp.fc2.weight.update.const_14 : tensor<14x56xf32>
    %adamw.v.stages.2.blocks.0.mlp.fc2.weight.next = stablehlo.add %stages.2.blocks.0.mlp.fc2.weight.update.mul_13, %stages.2.blocks.0.mlp.fc2.weight.update.mul_15 : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.2.blocks.0.mlp.fc2.weight.next, %stages.2.blocks.0.mlp.fc2.weight.update.bcast_16 : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.2.blocks.0.mlp.fc2.weight.next, %stages.2.blocks.0.mlp.fc2.weight.update.bcast_18 : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.sqrt_20 = stablehlo.sqrt %stages.2.blocks.0.mlp.fc2.weight.update.mul_19 : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.add_22 = stablehlo.add %stages.2.blocks.0.mlp.fc2.weight.update.sqrt_20, %stages.2.blocks.0.mlp.fc2.weight.update.const_21 : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.div_23 = stablehlo.divide %stages.2.blocks.0.mlp.fc2.weight.update.mul_17, %stages.2.blocks.0.mlp.fc2.weight.update.add_22 : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.mul_25 = stablehlo.multiply %stages.2.blocks.0.mlp.fc2.weight, %stages.2.blocks.0.mlp.fc2.weight.update.bcast_24 : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.add_26 = stablehlo.add %stages.2.blocks.0.mlp.fc2.weight.update.div_23, %stages.2.blocks.0.mlp.fc2.weight.update.mul_25 : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.update.mul_28 = stablehlo.multiply %stages.2.blocks.0.mlp.fc2.weight.update.add_26, %stages.2.blocks.0.mlp.fc2.weight.update.bcast_27 : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.weight.next = stablehlo.subtract %stages.2.blocks.0.mlp.fc2.weight, %stages.2.blocks.0.mlp.fc2.weight.update.mul_28 : tensor<14x56xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.blocks.0.mlp.fc2.bias, %stages.2.blocks.0.mlp.fc2.bias.update.const_6 : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.mul_9 = stablehlo.multiply %stages.2.blocks.0.mlp.fc2.bias.grad, %stages.2.blocks.0.mlp.fc2.bias.update.const_8 : tensor<14xf32>
    %adamw.m.stages.2.blocks.0.mlp.fc2.bias.next = stablehlo.add %stages.2.blocks.0.mlp.fc2.bias.update.mul_7, %stages.2.blocks.0.mlp.fc2.bias.update.mul_9 : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.mul_10 = stablehlo.multiply %stages.2.blocks.0.mlp.fc2.bias.grad, %stages.2.blocks.0.mlp.fc2.bias.grad : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.blocks.0.mlp.fc2.bias, %stages.2.blocks.0.mlp.fc2.bias.update.const_11 : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.mul_14 = stablehlo.multiply %stages.2.blocks.0.mlp.fc2.bias.update.mul_10, %stages.2.blocks.0.mlp.fc2.bias.update.const_13 : tensor<14xf32>
    %adamw.v.stages.2.blocks.0.mlp.fc2.bias.next = stablehlo.add %stages.2.blocks.0.mlp.fc2.bias.update.mul_12, %stages.2.blocks.0.mlp.fc2.bias.update.mul_14 : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.blocks.0.mlp.fc2.bias.next, %stages.2.blocks.0.mlp.fc2.bias.update.bcast_15 : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.blocks.0.mlp.fc2.bias.next, %stages.2.blocks.0.mlp.fc2.bias.update.bcast_17 : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.sqrt_19 = stablehlo.sqrt %stages.2.blocks.0.mlp.fc2.bias.update.mul_18 : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.add_21 = stablehlo.add %stages.2.blocks.0.mlp.fc2.bias.update.sqrt_19, %stages.2.blocks.0.mlp.fc2.bias.update.const_20 : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.div_22 = stablehlo.divide %stages.2.blocks.0.mlp.fc2.bias.update.mul_16, %stages.2.blocks.0.mlp.fc2.bias.update.add_21 : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.update.mul_24 = stablehlo.multiply %stages.2.blocks.0.mlp.fc2.bias.update.div_22, %stages.2.blocks.0.mlp.fc2.bias.update.bcast_23 : tensor<14xf32>
    %stages.2.blocks.0.mlp.fc2.bias.next = stablehlo.subtract %stages.2.blocks.0.mlp.fc2.bias, %stages.2.blocks.0.mlp.fc2.bias.update.mul_24 : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.const_6 = stablehlo.constant dense<0.9> : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.blocks.0.gamma, %stages.2.blocks.0.gamma.update.const_6 : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.const_8 = stablehlo.constant dense<0.1> : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.mul_9 = stablehlo.multiply %stages.2.blocks.0.gamma.grad, %stages.2.blocks.0.gamma.update.const_8 : tensor<14xf32>
    %adamw.m.stages.2.blocks.0.gamma.next = stablehlo.add %stages.2.blocks.0.gamma.update.mul_7, %stages.2.blocks.0.gamma.update.mul_9 : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.mul_10 = stablehlo.multiply %stages.2.blocks.0.gamma.grad, %stages.2.blocks.0.gamma.grad : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.const_11 = stablehlo.constant dense<0.999> : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.blocks.0.gamma, %stages.2.blocks.0.gamma.update.const_11 : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.const_13 = stablehlo.constant dense<0.001> : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.mul_14 = stablehlo.multiply %stages.2.blocks.0.gamma.update.mul_10, %stages.2.blocks.0.gamma.update.const_13 : tensor<14xf32>
    %adamw.v.stages.2.blocks.0.gamma.next = stablehlo.add %stages.2.blocks.0.gamma.update.mul_12, %stages.2.blocks.0.gamma.update.mul_14 : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.gamma.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.blocks.0.gamma.next, %stages.2.blocks.0.gamma.update.bcast_15 : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.gamma.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.blocks.0.gamma.next, %stages.2.blocks.0.gamma.update.bcast_17 : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.sqrt_19 = stablehlo.sqrt %stages.2.blocks.0.gamma.update.mul_18 : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.add_21 = stablehlo.add %stages.2.blocks.0.gamma.update.sqrt_19, %stages.2.blocks.0.gamma.update.const_20 : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.div_22 = stablehlo.divide %stages.2.blocks.0.gamma.update.mul_16, %stages.2.blocks.0.gamma.update.add_21 : tensor<14xf32>
    %stages.2.blocks.0.gamma.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.0.gamma.update.mul_24 = stablehlo.multiply %stages.2.blocks.0.gamma.update.div_22, %stages.2.blocks.0.gamma.update.bcast_23 : tensor<14xf32>
    %stages.2.blocks.0.gamma.next = stablehlo.subtract %stages.2.blocks.0.gamma, %stages.2.blocks.0.gamma.update.mul_24 : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.2.blocks.1.conv_dw.weight, %stages.2.blocks.1.conv_dw.weight.update.const_7 : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.mul_10 = stablehlo.multiply %stages.2.blocks.1.conv_dw.weight.grad, %stages.2.blocks.1.conv_dw.weight.update.const_9 : tensor<14x1x7x7xf32>
    %adamw.m.stages.2.blocks.1.conv_dw.weight.next = stablehlo.add %stages.2.blocks.1.conv_dw.weight.update.mul_8, %stages.2.blocks.1.conv_dw.weight.update.mul_10 : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.mul_11 = stablehlo.multiply %stages.2.blocks.1.conv_dw.weight.grad, %stages.2.blocks.1.conv_dw.weight.grad : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.2.blocks.1.conv_dw.weight, %stages.2.blocks.1.conv_dw.weight.update.const_12 : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.mul_15 = stablehlo.multiply %stages.2.blocks.1.conv_dw.weight.update.mul_11, %stages.2.blocks.1.conv_dw.weight.update.const_14 : tensor<14x1x7x7xf32>
    %adamw.v.stages.2.blocks.1.conv_dw.weight.next = stablehlo.add %stages.2.blocks.1.conv_dw.weight.update.mul_13, %stages.2.blocks.1.conv_dw.weight.update.mul_15 : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.2.blocks.1.conv_dw.weight.next, %stages.2.blocks.1.conv_dw.weight.update.bcast_16 : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.2.blocks.1.conv_dw.weight.next, %stages.2.blocks.1.conv_dw.weight.update.bcast_18 : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.sqrt_20 = stablehlo.sqrt %stages.2.blocks.1.conv_dw.weight.update.mul_19 : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.add_22 = stablehlo.add %stages.2.blocks.1.conv_dw.weight.update.sqrt_20, %stages.2.blocks.1.conv_dw.weight.update.const_21 : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.div_23 = stablehlo.divide %stages.2.blocks.1.conv_dw.weight.update.mul_17, %stages.2.blocks.1.conv_dw.weight.update.add_22 : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.mul_25 = stablehlo.multiply %stages.2.blocks.1.conv_dw.weight, %stages.2.blocks.1.conv_dw.weight.update.bcast_24 : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.add_26 = stablehlo.add %stages.2.blocks.1.conv_dw.weight.update.div_23, %stages.2.blocks.1.conv_dw.weight.update.mul_25 : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.update.mul_28 = stablehlo.multiply %stages.2.blocks.1.conv_dw.weight.update.add_26, %stages.2.blocks.1.conv_dw.weight.update.bcast_27 : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.weight.next = stablehlo.subtract %stages.2.blocks.1.conv_dw.weight, %stages.2.blocks.1.conv_dw.weight.update.mul_28 : tensor<14x1x7x7xf32>
    %stages.2.blocks.1.conv_dw.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.blocks.1.conv_dw.bias, %stages.2.blocks.1.conv_dw.bias.update.const_6 : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.mul_9 = stablehlo.multiply %stages.2.blocks.1.conv_dw.bias.grad, %stages.2.blocks.1.conv_dw.bias.update.const_8 : tensor<14xf32>
    %adamw.m.stages.2.blocks.1.conv_dw.bias.next = stablehlo.add %stages.2.blocks.1.conv_dw.bias.update.mul_7, %stages.2.blocks.1.conv_dw.bias.update.mul_9 : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.mul_10 = stablehlo.multiply %stages.2.blocks.1.conv_dw.bias.grad, %stages.2.blocks.1.conv_dw.bias.grad : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.blocks.1.conv_dw.bias, %stages.2.blocks.1.conv_dw.bias.update.const_11 : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.mul_14 = stablehlo.multiply %stages.2.blocks.1.conv_dw.bias.update.mul_10, %stages.2.blocks.1.conv_dw.bias.update.const_13 : tensor<14xf32>
    %adamw.v.stages.2.blocks.1.conv_dw.bias.next = stablehlo.add %stages.2.blocks.1.conv_dw.bias.update.mul_12, %stages.2.blocks.1.conv_dw.bias.update.mul_14 : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.blocks.1.conv_dw.bias.next, %stages.2.blocks.1.conv_dw.bias.update.bcast_15 : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.blocks.1.conv_dw.bias.next, %stages.2.blocks.1.conv_dw.bias.update.bcast_17 : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.sqrt_19 = stablehlo.sqrt %stages.2.blocks.1.conv_dw.bias.update.mul_18 : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.add_21 = stablehlo.add %stages.2.blocks.1.conv_dw.bias.update.sqrt_19, %stages.2.blocks.1.conv_dw.bias.update.const_20 : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.div_22 = stablehlo.divide %stages.2.blocks.1.conv_dw.bias.update.mul_16, %stages.2.blocks.1.conv_dw.bias.update.add_21 : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.update.mul_24 = stablehlo.multiply %stages.2.blocks.1.conv_dw.bias.update.div_22, %stages.2.blocks.1.conv_dw.bias.update.bcast_23 : tensor<14xf32>
    %stages.2.blocks.1.conv_dw.bias.next = stablehlo.subtract %stages.2.blocks.1.conv_dw.bias, %stages.2.blocks.1.conv_dw.bias.update.mul_24 : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.blocks.1.norm.weight, %stages.2.blocks.1.norm.weight.update.const_6 : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.mul_9 = stablehlo.multiply %stages.2.blocks.1.norm.weight.grad, %stages.2.blocks.1.norm.weight.update.const_8 : tensor<14xf32>
    %adamw.m.stages.2.blocks.1.norm.weight.next = stablehlo.add %stages.2.blocks.1.norm.weight.update.mul_7, %stages.2.blocks.1.norm.weight.update.mul_9 : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.mul_10 = stablehlo.multiply %stages.2.blocks.1.norm.weight.grad, %stages.2.blocks.1.norm.weight.grad : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.blocks.1.norm.weight, %stages.2.blocks.1.norm.weight.update.const_11 : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.mul_14 = stablehlo.multiply %stages.2.blocks.1.norm.weight.update.mul_10, %stages.2.blocks.1.norm.weight.update.const_13 : tensor<14xf32>
    %adamw.v.stages.2.blocks.1.norm.weight.next = stablehlo.add %stages.2.blocks.1.norm.weight.update.mul_12, %stages.2.blocks.1.norm.weight.update.mul_14 : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.blocks.1.norm.weight.next, %stages.2.blocks.1.norm.weight.update.bcast_15 : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.blocks.1.norm.weight.next, %stages.2.blocks.1.norm.weight.update.bcast_17 : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.sqrt_19 = stablehlo.sqrt %stages.2.blocks.1.norm.weight.update.mul_18 : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.add_21 = stablehlo.add %stages.2.blocks.1.norm.weight.update.sqrt_19, %stages.2.blocks.1.norm.weight.update.const_20 : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.div_22 = stablehlo.divide %stages.2.blocks.1.norm.weight.update.mul_16, %stages.2.blocks.1.norm.weight.update.add_21 : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.norm.weight.update.mul_24 = stablehlo.multiply %stages.2.blocks.1.norm.weight.update.div_22, %stages.2.blocks.1.norm.weight.update.bcast_23 : tensor<14xf32>
    %stages.2.blocks.1.norm.weight.next = stablehlo.subtract %stages.2.blocks.1.norm.weight, %stages.2.blocks.1.norm.weight.update.mul_24 : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.blocks.1.norm.bias, %stages.2.blocks.1.norm.bias.update.const_6 : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.mul_9 = stablehlo.multiply %stages.2.blocks.1.norm.bias.grad, %stages.2.blocks.1.norm.bias.update.const_8 : tensor<14xf32>
    %adamw.m.stages.2.blocks.1.norm.bias.next = stablehlo.add %stages.2.blocks.1.norm.bias.update.mul_7, %stages.2.blocks.1.norm.bias.update.mul_9 : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.mul_10 = stablehlo.multiply %stages.2.blocks.1.norm.bias.grad, %stages.2.blocks.1.norm.bias.grad : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.blocks.1.norm.bias, %stages.2.blocks.1.norm.bias.update.const_11 : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.mul_14 = stablehlo.multiply %stages.2.blocks.1.norm.bias.update.mul_10, %stages.2.blocks.1.norm.bias.update.const_13 : tensor<14xf32>
    %adamw.v.stages.2.blocks.1.norm.bias.next = stablehlo.add %stages.2.blocks.1.norm.bias.update.mul_12, %stages.2.blocks.1.norm.bias.update.mul_14 : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.blocks.1.norm.bias.next, %stages.2.blocks.1.norm.bias.update.bcast_15 : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.blocks.1.norm.bias.next, %stages.2.blocks.1.norm.bias.update.bcast_17 : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.sqrt_19 = stablehlo.sqrt %stages.2.blocks.1.norm.bias.update.mul_18 : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.add_21 = stablehlo.add %stages.2.blocks.1.norm.bias.update.sqrt_19, %stages.2.blocks.1.norm.bias.update.const_20 : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.div_22 = stablehlo.divide %stages.2.blocks.1.norm.bias.update.mul_16, %stages.2.blocks.1.norm.bias.update.add_21 : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.norm.bias.update.mul_24 = stablehlo.multiply %stages.2.blocks.1.norm.bias.update.div_22, %stages.2.blocks.1.norm.bias.update.bcast_23 : tensor<14xf32>
    %stages.2.blocks.1.norm.bias.next = stablehlo.subtract %stages.2.blocks.1.norm.bias, %stages.2.blocks.1.norm.bias.update.mul_24 : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.2.blocks.1.mlp.fc1.weight, %stages.2.blocks.1.mlp.fc1.weight.update.const_7 : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.mul_10 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.weight.grad, %stages.2.blocks.1.mlp.fc1.weight.update.const_9 : tensor<56x14xf32>
    %adamw.m.stages.2.blocks.1.mlp.fc1.weight.next = stablehlo.add %stages.2.blocks.1.mlp.fc1.weight.update.mul_8, %stages.2.blocks.1.mlp.fc1.weight.update.mul_10 : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.mul_11 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.weight.grad, %stages.2.blocks.1.mlp.fc1.weight.grad : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.2.blocks.1.mlp.fc1.weight, %stages.2.blocks.1.mlp.fc1.weight.update.const_12 : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.mul_15 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.weight.update.mul_11, %stages.2.blocks.1.mlp.fc1.weight.update.const_14 : tensor<56x14xf32>
    %adamw.v.stages.2.blocks.1.mlp.fc1.weight.next = stablehlo.add %stages.2.blocks.1.mlp.fc1.weight.update.mul_13, %stages.2.blocks.1.mlp.fc1.weight.update.mul_15 : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.2.blocks.1.mlp.fc1.weight.next, %stages.2.blocks.1.mlp.fc1.weight.update.bcast_16 : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.2.blocks.1.mlp.fc1.weight.next, %stages.2.blocks.1.mlp.fc1.weight.update.bcast_18 : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.sqrt_20 = stablehlo.sqrt %stages.2.blocks.1.mlp.fc1.weight.update.mul_19 : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.add_22 = stablehlo.add %stages.2.blocks.1.mlp.fc1.weight.update.sqrt_20, %stages.2.blocks.1.mlp.fc1.weight.update.const_21 : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.div_23 = stablehlo.divide %stages.2.blocks.1.mlp.fc1.weight.update.mul_17, %stages.2.blocks.1.mlp.fc1.weight.update.add_22 : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.mul_25 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.weight, %stages.2.blocks.1.mlp.fc1.weight.update.bcast_24 : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.add_26 = stablehlo.add %stages.2.blocks.1.mlp.fc1.weight.update.div_23, %stages.2.blocks.1.mlp.fc1.weight.update.mul_25 : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.update.mul_28 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.weight.update.add_26, %stages.2.blocks.1.mlp.fc1.weight.update.bcast_27 : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.weight.next = stablehlo.subtract %stages.2.blocks.1.mlp.fc1.weight, %stages.2.blocks.1.mlp.fc1.weight.update.mul_28 : tensor<56x14xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.blocks.1.mlp.fc1.bias, %stages.2.blocks.1.mlp.fc1.bias.update.const_6 : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.mul_9 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.bias.grad, %stages.2.blocks.1.mlp.fc1.bias.update.const_8 : tensor<56xf32>
    %adamw.m.stages.2.blocks.1.mlp.fc1.bias.next = stablehlo.add %stages.2.blocks.1.mlp.fc1.bias.update.mul_7, %stages.2.blocks.1.mlp.fc1.bias.update.mul_9 : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.mul_10 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.bias.grad, %stages.2.blocks.1.mlp.fc1.bias.grad : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.blocks.1.mlp.fc1.bias, %stages.2.blocks.1.mlp.fc1.bias.update.const_11 : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.mul_14 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.bias.update.mul_10, %stages.2.blocks.1.mlp.fc1.bias.update.const_13 : tensor<56xf32>
    %adamw.v.stages.2.blocks.1.mlp.fc1.bias.next = stablehlo.add %stages.2.blocks.1.mlp.fc1.bias.update.mul_12, %stages.2.blocks.1.mlp.fc1.bias.update.mul_14 : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.blocks.1.mlp.fc1.bias.next, %stages.2.blocks.1.mlp.fc1.bias.update.bcast_15 : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.blocks.1.mlp.fc1.bias.next, %stages.2.blocks.1.mlp.fc1.bias.update.bcast_17 : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.sqrt_19 = stablehlo.sqrt %stages.2.blocks.1.mlp.fc1.bias.update.mul_18 : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.add_21 = stablehlo.add %stages.2.blocks.1.mlp.fc1.bias.update.sqrt_19, %stages.2.blocks.1.mlp.fc1.bias.update.const_20 : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.div_22 = stablehlo.divide %stages.2.blocks.1.mlp.fc1.bias.update.mul_16, %stages.2.blocks.1.mlp.fc1.bias.update.add_21 : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.update.mul_24 = stablehlo.multiply %stages.2.blocks.1.mlp.fc1.bias.update.div_22, %stages.2.blocks.1.mlp.fc1.bias.update.bcast_23 : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc1.bias.next = stablehlo.subtract %stages.2.blocks.1.mlp.fc1.bias, %stages.2.blocks.1.mlp.fc1.bias.update.mul_24 : tensor<56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.2.blocks.1.mlp.fc2.weight, %stages.2.blocks.1.mlp.fc2.weight.update.const_7 : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.mul_10 = stablehlo.multiply %stages.2.blocks.1.mlp.fc2.weight.grad, %stages.2.blocks.1.mlp.fc2.weight.update.const_9 : tensor<14x56xf32>
    %adamw.m.stages.2.blocks.1.mlp.fc2.weight.next = stablehlo.add %stages.2.blocks.1.mlp.fc2.weight.update.mul_8, %stages.2.blocks.1.mlp.fc2.weight.update.mul_10 : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.mul_11 = stablehlo.multiply %stages.2.blocks.1.mlp.fc2.weight.grad, %stages.2.blocks.1.mlp.fc2.weight.grad : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.2.blocks.1.mlp.fc2.weight, %stages.2.blocks.1.mlp.fc2.weight.update.const_12 : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.mul_15 = stablehlo.multiply %stages.2.blocks.1.mlp.fc2.weight.update.mul_11, %stages.2.blocks.1.mlp.fc2.weight.update.const_14 : tensor<14x56xf32>
    %adamw.v.stages.2.blocks.1.mlp.fc2.weight.next = stablehlo.add %stages.2.blocks.1.mlp.fc2.weight.update.mul_13, %stages.2.blocks.1.mlp.fc2.weight.update.mul_15 : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.2.blocks.1.mlp.fc2.weight.next, %stages.2.blocks.1.mlp.fc2.weight.update.bcast_16 : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.2.blocks.1.mlp.fc2.weight.next, %stages.2.blocks.1.mlp.fc2.weight.update.bcast_18 : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.sqrt_20 = stablehlo.sqrt %stages.2.blocks.1.mlp.fc2.weight.update.mul_19 : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.add_22 = stablehlo.add %stages.2.blocks.1.mlp.fc2.weight.update.sqrt_20, %stages.2.blocks.1.mlp.fc2.weight.update.const_21 : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.div_23 = stablehlo.divide %stages.2.blocks.1.mlp.fc2.weight.update.mul_17, %stages.2.blocks.1.mlp.fc2.weight.update.add_22 : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.mul_25 = stablehlo.multiply %stages.2.blocks.1.mlp.fc2.weight, %stages.2.blocks.1.mlp.fc2.weight.update.bcast_24 : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.add_26 = stablehlo.add %stages.2.blocks.1.mlp.fc2.weight.update.div_23, %stages.2.blocks.1.mlp.fc2.weight.update.mul_25 : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.update.mul_28 = stablehlo.multiply %stages.2.blocks.1.mlp.fc2.weight.update.add_26, %stages.2.blocks.1.mlp.fc2.weight.update.bcast_27 : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.weight.next = stablehlo.subtract %stages.2.blocks.1.mlp.fc2.weight, %stages.2.blocks.1.mlp.fc2.weight.update.mul_28 : tensor<14x56xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.blocks.1.mlp.fc2.bias, %stages.2.blocks.1.mlp.fc2.bias.update.const_6 : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.mul_9 = stablehlo.multiply %stages.2.blocks.1.mlp.fc2.bias.grad, %stages.2.blocks.1.mlp.fc2.bias.update.const_8 : tensor<14xf32>
    %adamw.m.stages.2.blocks.1.mlp.fc2.bias.next = stablehlo.add %stages.2.blocks.1.mlp.fc2.bias.update.mul_7, %stages.2.blocks.1.mlp.fc2.bias.update.mul_9 : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.mul_10 = stablehlo.multiply %stages.2.blocks.1.mlp.fc2.bias.grad, %stages.2.blocks.1.mlp.fc2.bias.grad : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.blocks.1.mlp.fc2.bias, %stages.2.blocks.1.mlp.fc2.bias.update.const_11 : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.mul_14 = stablehlo.multiply %stages.2.blocks.1.mlp.fc2.bias.update.mul_10, %stages.2.blocks.1.mlp.fc2.bias.update.const_13 : tensor<14xf32>
    %adamw.v.stages.2.blocks.1.mlp.fc2.bias.next = stablehlo.add %stages.2.blocks.1.mlp.fc2.bias.update.mul_12, %stages.2.blocks.1.mlp.fc2.bias.update.mul_14 : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.blocks.1.mlp.fc2.bias.next, %stages.2.blocks.1.mlp.fc2.bias.update.bcast_15 : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.blocks.1.mlp.fc2.bias.next, %stages.2.blocks.1.mlp.fc2.bias.update.bcast_17 : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.sqrt_19 = stablehlo.sqrt %stages.2.blocks.1.mlp.fc2.bias.update.mul_18 : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.add_21 = stablehlo.add %stages.2.blocks.1.mlp.fc2.bias.update.sqrt_19, %stages.2.blocks.1.mlp.fc2.bias.update.const_20 : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.div_22 = stablehlo.divide %stages.2.blocks.1.mlp.fc2.bias.update.mul_16, %stages.2.blocks.1.mlp.fc2.bias.update.add_21 : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.update.mul_24 = stablehlo.multiply %stages.2.blocks.1.mlp.fc2.bias.update.div_22, %stages.2.blocks.1.mlp.fc2.bias.update.bcast_23 : tensor<14xf32>
    %stages.2.blocks.1.mlp.fc2.bias.next = stablehlo.subtract %stages.2.blocks.1.mlp.fc2.bias, %stages.2.blocks.1.mlp.fc2.bias.update.mul_24 : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.const_6 = stablehlo.constant dense<0.9> : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.mul_7 = stablehlo.multiply %adamw.m.stages.2.blocks.1.gamma, %stages.2.blocks.1.gamma.update.const_6 : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.const_8 = stablehlo.constant dense<0.1> : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.mul_9 = stablehlo.multiply %stages.2.blocks.1.gamma.grad, %stages.2.blocks.1.gamma.update.const_8 : tensor<14xf32>
    %adamw.m.stages.2.blocks.1.gamma.next = stablehlo.add %stages.2.blocks.1.gamma.update.mul_7, %stages.2.blocks.1.gamma.update.mul_9 : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.mul_10 = stablehlo.multiply %stages.2.blocks.1.gamma.grad, %stages.2.blocks.1.gamma.grad : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.const_11 = stablehlo.constant dense<0.999> : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.mul_12 = stablehlo.multiply %adamw.v.stages.2.blocks.1.gamma, %stages.2.blocks.1.gamma.update.const_11 : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.const_13 = stablehlo.constant dense<0.001> : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.mul_14 = stablehlo.multiply %stages.2.blocks.1.gamma.update.mul_10, %stages.2.blocks.1.gamma.update.const_13 : tensor<14xf32>
    %adamw.v.stages.2.blocks.1.gamma.next = stablehlo.add %stages.2.blocks.1.gamma.update.mul_12, %stages.2.blocks.1.gamma.update.mul_14 : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.gamma.update.mul_16 = stablehlo.multiply %adamw.m.stages.2.blocks.1.gamma.next, %stages.2.blocks.1.gamma.update.bcast_15 : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.gamma.update.mul_18 = stablehlo.multiply %adamw.v.stages.2.blocks.1.gamma.next, %stages.2.blocks.1.gamma.update.bcast_17 : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.sqrt_19 = stablehlo.sqrt %stages.2.blocks.1.gamma.update.mul_18 : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.add_21 = stablehlo.add %stages.2.blocks.1.gamma.update.sqrt_19, %stages.2.blocks.1.gamma.update.const_20 : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.div_22 = stablehlo.divide %stages.2.blocks.1.gamma.update.mul_16, %stages.2.blocks.1.gamma.update.add_21 : tensor<14xf32>
    %stages.2.blocks.1.gamma.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.2.blocks.1.gamma.update.mul_24 = stablehlo.multiply %stages.2.blocks.1.gamma.update.div_22, %stages.2.blocks.1.gamma.update.bcast_23 : tensor<14xf32>
    %stages.2.blocks.1.gamma.next = stablehlo.subtract %stages.2.blocks.1.gamma, %stages.2.blocks.1.gamma.update.mul_24 : tensor<14xf32>
    %stages.3.downsample.0.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<14xf32>
    %stages.3.downsample.0.weight.update.mul_7 = stablehlo.multiply %adamw.m.stages.3.downsample.0.weight, %stages.3.downsample.0.weight.update.const_6 : tensor<14xf32>
    %stages.3.downsample.0.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<14xf32>
    %stages.3.downsample.0.weight.update.mul_9 = stablehlo.multiply %stages.3.downsample.0.weight.grad, %stages.3.downsample.0.weight.update.const_8 : tensor<14xf32>
    %adamw.m.stages.3.downsample.0.weight.next = stablehlo.add %stages.3.downsample.0.weight.update.mul_7, %stages.3.downsample.0.weight.update.mul_9 : tensor<14xf32>
    %stages.3.downsample.0.weight.update.mul_10 = stablehlo.multiply %stages.3.downsample.0.weight.grad, %stages.3.downsample.0.weight.grad : tensor<14xf32>
    %stages.3.downsample.0.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<14xf32>
    %stages.3.downsample.0.weight.update.mul_12 = stablehlo.multiply %adamw.v.stages.3.downsample.0.weight, %stages.3.downsample.0.weight.update.const_11 : tensor<14xf32>
    %stages.3.downsample.0.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<14xf32>
    %stages.3.downsample.0.weight.update.mul_14 = stablehlo.multiply %stages.3.downsample.0.weight.update.mul_10, %stages.3.downsample.0.weight.update.const_13 : tensor<14xf32>
    %adamw.v.stages.3.downsample.0.weight.next = stablehlo.add %stages.3.downsample.0.weight.update.mul_12, %stages.3.downsample.0.weight.update.mul_14 : tensor<14xf32>
    %stages.3.downsample.0.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.3.downsample.0.weight.update.mul_16 = stablehlo.multiply %adamw.m.stages.3.downsample.0.weight.next, %stages.3.downsample.0.weight.update.bcast_15 : tensor<14xf32>
    %stages.3.downsample.0.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.3.downsample.0.weight.update.mul_18 = stablehlo.multiply %adamw.v.stages.3.downsample.0.weight.next, %stages.3.downsample.0.weight.update.bcast_17 : tensor<14xf32>
    %stages.3.downsample.0.weight.update.sqrt_19 = stablehlo.sqrt %stages.3.downsample.0.weight.update.mul_18 : tensor<14xf32>
    %stages.3.downsample.0.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<14xf32>
    %stages.3.downsample.0.weight.update.add_21 = stablehlo.add %stages.3.downsample.0.weight.update.sqrt_19, %stages.3.downsample.0.weight.update.const_20 : tensor<14xf32>
    %stages.3.downsample.0.weight.update.div_22 = stablehlo.divide %stages.3.downsample.0.weight.update.mul_16, %stages.3.downsample.0.weight.update.add_21 : tensor<14xf32>
    %stages.3.downsample.0.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.3.downsample.0.weight.update.mul_24 = stablehlo.multiply %stages.3.downsample.0.weight.update.div_22, %stages.3.downsample.0.weight.update.bcast_23 : tensor<14xf32>
    %stages.3.downsample.0.weight.next = stablehlo.subtract %stages.3.downsample.0.weight, %stages.3.downsample.0.weight.update.mul_24 : tensor<14xf32>
    %stages.3.downsample.0.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<14xf32>
    %stages.3.downsample.0.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.3.downsample.0.bias, %stages.3.downsample.0.bias.update.const_6 : tensor<14xf32>
    %stages.3.downsample.0.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<14xf32>
    %stages.3.downsample.0.bias.update.mul_9 = stablehlo.multiply %stages.3.downsample.0.bias.grad, %stages.3.downsample.0.bias.update.const_8 : tensor<14xf32>
    %adamw.m.stages.3.downsample.0.bias.next = stablehlo.add %stages.3.downsample.0.bias.update.mul_7, %stages.3.downsample.0.bias.update.mul_9 : tensor<14xf32>
    %stages.3.downsample.0.bias.update.mul_10 = stablehlo.multiply %stages.3.downsample.0.bias.grad, %stages.3.downsample.0.bias.grad : tensor<14xf32>
    %stages.3.downsample.0.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<14xf32>
    %stages.3.downsample.0.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.3.downsample.0.bias, %stages.3.downsample.0.bias.update.const_11 : tensor<14xf32>
    %stages.3.downsample.0.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<14xf32>
    %stages.3.downsample.0.bias.update.mul_14 = stablehlo.multiply %stages.3.downsample.0.bias.update.mul_10, %stages.3.downsample.0.bias.update.const_13 : tensor<14xf32>
    %adamw.v.stages.3.downsample.0.bias.next = stablehlo.add %stages.3.downsample.0.bias.update.mul_12, %stages.3.downsample.0.bias.update.mul_14 : tensor<14xf32>
    %stages.3.downsample.0.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.3.downsample.0.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.3.downsample.0.bias.next, %stages.3.downsample.0.bias.update.bcast_15 : tensor<14xf32>
    %stages.3.downsample.0.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.3.downsample.0.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.3.downsample.0.bias.next, %stages.3.downsample.0.bias.update.bcast_17 : tensor<14xf32>
    %stages.3.downsample.0.bias.update.sqrt_19 = stablehlo.sqrt %stages.3.downsample.0.bias.update.mul_18 : tensor<14xf32>
    %stages.3.downsample.0.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<14xf32>
    %stages.3.downsample.0.bias.update.add_21 = stablehlo.add %stages.3.downsample.0.bias.update.sqrt_19, %stages.3.downsample.0.bias.update.const_20 : tensor<14xf32>
    %stages.3.downsample.0.bias.update.div_22 = stablehlo.divide %stages.3.downsample.0.bias.update.mul_16, %stages.3.downsample.0.bias.update.add_21 : tensor<14xf32>
    %stages.3.downsample.0.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %stages.3.downsample.0.bias.update.mul_24 = stablehlo.multiply %stages.3.downsample.0.bias.update.div_22, %stages.3.downsample.0.bias.update.bcast_23 : tensor<14xf32>
    %stages.3.downsample.0.bias.next = stablehlo.subtract %stages.3.downsample.0.bias, %stages.3.downsample.0.bias.update.mul_24 : tensor<14xf32>
    %stages.3.downsample.1.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.3.downsample.1.weight, %stages.3.downsample.1.weight.update.const_7 : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.mul_10 = stablehlo.multiply %stages.3.downsample.1.weight.grad, %stages.3.downsample.1.weight.update.const_9 : tensor<18x14x2x2xf32>
    %adamw.m.stages.3.downsample.1.weight.next = stablehlo.add %stages.3.downsample.1.weight.update.mul_8, %stages.3.downsample.1.weight.update.mul_10 : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.mul_11 = stablehlo.multiply %stages.3.downsample.1.weight.grad, %stages.3.downsample.1.weight.grad : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.3.downsample.1.weight, %stages.3.downsample.1.weight.update.const_12 : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.mul_15 = stablehlo.multiply %stages.3.downsample.1.weight.update.mul_11, %stages.3.downsample.1.weight.update.const_14 : tensor<18x14x2x2xf32>
    %adamw.v.stages.3.downsample.1.weight.next = stablehlo.add %stages.3.downsample.1.weight.update.mul_13, %stages.3.downsample.1.weight.update.mul_15 : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.3.downsample.1.weight.next, %stages.3.downsample.1.weight.update.bcast_16 : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.3.downsample.1.weight.next, %stages.3.downsample.1.weight.update.bcast_18 : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.sqrt_20 = stablehlo.sqrt %stages.3.downsample.1.weight.update.mul_19 : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.add_22 = stablehlo.add %stages.3.downsample.1.weight.update.sqrt_20, %stages.3.downsample.1.weight.update.const_21 : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.div_23 = stablehlo.divide %stages.3.downsample.1.weight.update.mul_17, %stages.3.downsample.1.weight.update.add_22 : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.mul_25 = stablehlo.multiply %stages.3.downsample.1.weight, %stages.3.downsample.1.weight.update.bcast_24 : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.add_26 = stablehlo.add %stages.3.downsample.1.weight.update.div_23, %stages.3.downsample.1.weight.update.mul_25 : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.update.mul_28 = stablehlo.multiply %stages.3.downsample.1.weight.update.add_26, %stages.3.downsample.1.weight.update.bcast_27 : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.weight.next = stablehlo.subtract %stages.3.downsample.1.weight, %stages.3.downsample.1.weight.update.mul_28 : tensor<18x14x2x2xf32>
    %stages.3.downsample.1.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<18xf32>
    %stages.3.downsample.1.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.3.downsample.1.bias, %stages.3.downsample.1.bias.update.const_6 : tensor<18xf32>
    %stages.3.downsample.1.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<18xf32>
    %stages.3.downsample.1.bias.update.mul_9 = stablehlo.multiply %stages.3.downsample.1.bias.grad, %stages.3.downsample.1.bias.update.const_8 : tensor<18xf32>
    %adamw.m.stages.3.downsample.1.bias.next = stablehlo.add %stages.3.downsample.1.bias.update.mul_7, %stages.3.downsample.1.bias.update.mul_9 : tensor<18xf32>
    %stages.3.downsample.1.bias.update.mul_10 = stablehlo.multiply %stages.3.downsample.1.bias.grad, %stages.3.downsample.1.bias.grad : tensor<18xf32>
    %stages.3.downsample.1.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<18xf32>
    %stages.3.downsample.1.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.3.downsample.1.bias, %stages.3.downsample.1.bias.update.const_11 : tensor<18xf32>
    %stages.3.downsample.1.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<18xf32>
    %stages.3.downsample.1.bias.update.mul_14 = stablehlo.multiply %stages.3.downsample.1.bias.update.mul_10, %stages.3.downsample.1.bias.update.const_13 : tensor<18xf32>
    %adamw.v.stages.3.downsample.1.bias.next = stablehlo.add %stages.3.downsample.1.bias.update.mul_12, %stages.3.downsample.1.bias.update.mul_14 : tensor<18xf32>
    %stages.3.downsample.1.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.downsample.1.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.3.downsample.1.bias.next, %stages.3.downsample.1.bias.update.bcast_15 : tensor<18xf32>
    %stages.3.downsample.1.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.downsample.1.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.3.downsample.1.bias.next, %stages.3.downsample.1.bias.update.bcast_17 : tensor<18xf32>
    %stages.3.downsample.1.bias.update.sqrt_19 = stablehlo.sqrt %stages.3.downsample.1.bias.update.mul_18 : tensor<18xf32>
    %stages.3.downsample.1.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<18xf32>
    %stages.3.downsample.1.bias.update.add_21 = stablehlo.add %stages.3.downsample.1.bias.update.sqrt_19, %stages.3.downsample.1.bias.update.const_20 : tensor<18xf32>
    %stages.3.downsample.1.bias.update.div_22 = stablehlo.divide %stages.3.downsample.1.bias.update.mul_16, %stages.3.downsample.1.bias.update.add_21 : tensor<18xf32>
    %stages.3.downsample.1.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.downsample.1.bias.update.mul_24 = stablehlo.multiply %stages.3.downsample.1.bias.update.div_22, %stages.3.downsample.1.bias.update.bcast_23 : tensor<18xf32>
    %stages.3.downsample.1.bias.next = stablehlo.subtract %stages.3.downsample.1.bias, %stages.3.downsample.1.bias.update.mul_24 : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.3.blocks.0.conv_dw.weight, %stages.3.blocks.0.conv_dw.weight.update.const_7 : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.mul_10 = stablehlo.multiply %stages.3.blocks.0.conv_dw.weight.grad, %stages.3.blocks.0.conv_dw.weight.update.const_9 : tensor<18x1x7x7xf32>
    %adamw.m.stages.3.blocks.0.conv_dw.weight.next = stablehlo.add %stages.3.blocks.0.conv_dw.weight.update.mul_8, %stages.3.blocks.0.conv_dw.weight.update.mul_10 : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.mul_11 = stablehlo.multiply %stages.3.blocks.0.conv_dw.weight.grad, %stages.3.blocks.0.conv_dw.weight.grad : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.3.blocks.0.conv_dw.weight, %stages.3.blocks.0.conv_dw.weight.update.const_12 : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.mul_15 = stablehlo.multiply %stages.3.blocks.0.conv_dw.weight.update.mul_11, %stages.3.blocks.0.conv_dw.weight.update.const_14 : tensor<18x1x7x7xf32>
    %adamw.v.stages.3.blocks.0.conv_dw.weight.next = stablehlo.add %stages.3.blocks.0.conv_dw.weight.update.mul_13, %stages.3.blocks.0.conv_dw.weight.update.mul_15 : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.3.blocks.0.conv_dw.weight.next, %stages.3.blocks.0.conv_dw.weight.update.bcast_16 : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.3.blocks.0.conv_dw.weight.next, %stages.3.blocks.0.conv_dw.weight.update.bcast_18 : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.sqrt_20 = stablehlo.sqrt %stages.3.blocks.0.conv_dw.weight.update.mul_19 : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.add_22 = stablehlo.add %stages.3.blocks.0.conv_dw.weight.update.sqrt_20, %stages.3.blocks.0.conv_dw.weight.update.const_21 : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.div_23 = stablehlo.divide %stages.3.blocks.0.conv_dw.weight.update.mul_17, %stages.3.blocks.0.conv_dw.weight.update.add_22 : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.mul_25 = stablehlo.multiply %stages.3.blocks.0.conv_dw.weight, %stages.3.blocks.0.conv_dw.weight.update.bcast_24 : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.add_26 = stablehlo.add %stages.3.blocks.0.conv_dw.weight.update.div_23, %stages.3.blocks.0.conv_dw.weight.update.mul_25 : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.update.mul_28 = stablehlo.multiply %stages.3.blocks.0.conv_dw.weight.update.add_26, %stages.3.blocks.0.conv_dw.weight.update.bcast_27 : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.weight.next = stablehlo.subtract %stages.3.blocks.0.conv_dw.weight, %stages.3.blocks.0.conv_dw.weight.update.mul_28 : tensor<18x1x7x7xf32>
    %stages.3.blocks.0.conv_dw.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.3.blocks.0.conv_dw.bias, %stages.3.blocks.0.conv_dw.bias.update.const_6 : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.mul_9 = stablehlo.multiply %stages.3.blocks.0.conv_dw.bias.grad, %stages.3.blocks.0.conv_dw.bias.update.const_8 : tensor<18xf32>
    %adamw.m.stages.3.blocks.0.conv_dw.bias.next = stablehlo.add %stages.3.blocks.0.conv_dw.bias.update.mul_7, %stages.3.blocks.0.conv_dw.bias.update.mul_9 : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.mul_10 = stablehlo.multiply %stages.3.blocks.0.conv_dw.bias.grad, %stages.3.blocks.0.conv_dw.bias.grad : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.3.blocks.0.conv_dw.bias, %stages.3.blocks.0.conv_dw.bias.update.const_11 : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.mul_14 = stablehlo.multiply %stages.3.blocks.0.conv_dw.bias.update.mul_10, %stages.3.blocks.0.conv_dw.bias.update.const_13 : tensor<18xf32>
    %adamw.v.stages.3.blocks.0.conv_dw.bias.next = stablehlo.add %stages.3.blocks.0.conv_dw.bias.update.mul_12, %stages.3.blocks.0.conv_dw.bias.update.mul_14 : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.3.blocks.0.conv_dw.bias.next, %stages.3.blocks.0.conv_dw.bias.update.bcast_15 : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.3.blocks.0.conv_dw.bias.next, %stages.3.blocks.0.conv_dw.bias.update.bcast_17 : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.sqrt_19 = stablehlo.sqrt %stages.3.blocks.0.conv_dw.bias.update.mul_18 : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.add_21 = stablehlo.add %stages.3.blocks.0.conv_dw.bias.update.sqrt_19, %stages.3.blocks.0.conv_dw.bias.update.const_20 : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.div_22 = stablehlo.divide %stages.3.blocks.0.conv_dw.bias.update.mul_16, %stages.3.blocks.0.conv_dw.bias.update.add_21 : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.update.mul_24 = stablehlo.multiply %stages.3.blocks.0.conv_dw.bias.update.div_22, %stages.3.blocks.0.conv_dw.bias.update.bcast_23 : tensor<18xf32>
    %stages.3.blocks.0.conv_dw.bias.next = stablehlo.subtract %stages.3.blocks.0.conv_dw.bias, %stages.3.blocks.0.conv_dw.bias.update.mul_24 : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.mul_7 = stablehlo.multiply %adamw.m.stages.3.blocks.0.norm.weight, %stages.3.blocks.0.norm.weight.update.const_6 : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.mul_9 = stablehlo.multiply %stages.3.blocks.0.norm.weight.grad, %stages.3.blocks.0.norm.weight.update.const_8 : tensor<18xf32>
    %adamw.m.stages.3.blocks.0.norm.weight.next = stablehlo.add %stages.3.blocks.0.norm.weight.update.mul_7, %stages.3.blocks.0.norm.weight.update.mul_9 : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.mul_10 = stablehlo.multiply %stages.3.blocks.0.norm.weight.grad, %stages.3.blocks.0.norm.weight.grad : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.mul_12 = stablehlo.multiply %adamw.v.stages.3.blocks.0.norm.weight, %stages.3.blocks.0.norm.weight.update.const_11 : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.mul_14 = stablehlo.multiply %stages.3.blocks.0.norm.weight.update.mul_10, %stages.3.blocks.0.norm.weight.update.const_13 : tensor<18xf32>
    %adamw.v.stages.3.blocks.0.norm.weight.next = stablehlo.add %stages.3.blocks.0.norm.weight.update.mul_12, %stages.3.blocks.0.norm.weight.update.mul_14 : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.mul_16 = stablehlo.multiply %adamw.m.stages.3.blocks.0.norm.weight.next, %stages.3.blocks.0.norm.weight.update.bcast_15 : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.mul_18 = stablehlo.multiply %adamw.v.stages.3.blocks.0.norm.weight.next, %stages.3.blocks.0.norm.weight.update.bcast_17 : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.sqrt_19 = stablehlo.sqrt %stages.3.blocks.0.norm.weight.update.mul_18 : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.add_21 = stablehlo.add %stages.3.blocks.0.norm.weight.update.sqrt_19, %stages.3.blocks.0.norm.weight.update.const_20 : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.div_22 = stablehlo.divide %stages.3.blocks.0.norm.weight.update.mul_16, %stages.3.blocks.0.norm.weight.update.add_21 : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.norm.weight.update.mul_24 = stablehlo.multiply %stages.3.blocks.0.norm.weight.update.div_22, %stages.3.blocks.0.norm.weight.update.bcast_23 : tensor<18xf32>
    %stages.3.blocks.0.norm.weight.next = stablehlo.subtract %stages.3.blocks.0.norm.weight, %stages.3.blocks.0.norm.weight.update.mul_24 : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.3.blocks.0.norm.bias, %stages.3.blocks.0.norm.bias.update.const_6 : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.mul_9 = stablehlo.multiply %stages.3.blocks.0.norm.bias.grad, %stages.3.blocks.0.norm.bias.update.const_8 : tensor<18xf32>
    %adamw.m.stages.3.blocks.0.norm.bias.next = stablehlo.add %stages.3.blocks.0.norm.bias.update.mul_7, %stages.3.blocks.0.norm.bias.update.mul_9 : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.mul_10 = stablehlo.multiply %stages.3.blocks.0.norm.bias.grad, %stages.3.blocks.0.norm.bias.grad : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.3.blocks.0.norm.bias, %stages.3.blocks.0.norm.bias.update.const_11 : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.mul_14 = stablehlo.multiply %stages.3.blocks.0.norm.bias.update.mul_10, %stages.3.blocks.0.norm.bias.update.const_13 : tensor<18xf32>
    %adamw.v.stages.3.blocks.0.norm.bias.next = stablehlo.add %stages.3.blocks.0.norm.bias.update.mul_12, %stages.3.blocks.0.norm.bias.update.mul_14 : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.3.blocks.0.norm.bias.next, %stages.3.blocks.0.norm.bias.update.bcast_15 : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.3.blocks.0.norm.bias.next, %stages.3.blocks.0.norm.bias.update.bcast_17 : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.sqrt_19 = stablehlo.sqrt %stages.3.blocks.0.norm.bias.update.mul_18 : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.add_21 = stablehlo.add %stages.3.blocks.0.norm.bias.update.sqrt_19, %stages.3.blocks.0.norm.bias.update.const_20 : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.div_22 = stablehlo.divide %stages.3.blocks.0.norm.bias.update.mul_16, %stages.3.blocks.0.norm.bias.update.add_21 : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.norm.bias.update.mul_24 = stablehlo.multiply %stages.3.blocks.0.norm.bias.update.div_22, %stages.3.blocks.0.norm.bias.update.bcast_23 : tensor<18xf32>
    %stages.3.blocks.0.norm.bias.next = stablehlo.subtract %stages.3.blocks.0.norm.bias, %stages.3.blocks.0.norm.bias.update.mul_24 : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.3.blocks.0.mlp.fc1.weight, %stages.3.blocks.0.mlp.fc1.weight.update.const_7 : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.mul_10 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.weight.grad, %stages.3.blocks.0.mlp.fc1.weight.update.const_9 : tensor<72x18xf32>
    %adamw.m.stages.3.blocks.0.mlp.fc1.weight.next = stablehlo.add %stages.3.blocks.0.mlp.fc1.weight.update.mul_8, %stages.3.blocks.0.mlp.fc1.weight.update.mul_10 : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.mul_11 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.weight.grad, %stages.3.blocks.0.mlp.fc1.weight.grad : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.3.blocks.0.mlp.fc1.weight, %stages.3.blocks.0.mlp.fc1.weight.update.const_12 : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.mul_15 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.weight.update.mul_11, %stages.3.blocks.0.mlp.fc1.weight.update.const_14 : tensor<72x18xf32>
    %adamw.v.stages.3.blocks.0.mlp.fc1.weight.next = stablehlo.add %stages.3.blocks.0.mlp.fc1.weight.update.mul_13, %stages.3.blocks.0.mlp.fc1.weight.update.mul_15 : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.3.blocks.0.mlp.fc1.weight.next, %stages.3.blocks.0.mlp.fc1.weight.update.bcast_16 : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.3.blocks.0.mlp.fc1.weight.next, %stages.3.blocks.0.mlp.fc1.weight.update.bcast_18 : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.sqrt_20 = stablehlo.sqrt %stages.3.blocks.0.mlp.fc1.weight.update.mul_19 : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.add_22 = stablehlo.add %stages.3.blocks.0.mlp.fc1.weight.update.sqrt_20, %stages.3.blocks.0.mlp.fc1.weight.update.const_21 : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.div_23 = stablehlo.divide %stages.3.blocks.0.mlp.fc1.weight.update.mul_17, %stages.3.blocks.0.mlp.fc1.weight.update.add_22 : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.mul_25 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.weight, %stages.3.blocks.0.mlp.fc1.weight.update.bcast_24 : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.add_26 = stablehlo.add %stages.3.blocks.0.mlp.fc1.weight.update.div_23, %stages.3.blocks.0.mlp.fc1.weight.update.mul_25 : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.update.mul_28 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.weight.update.add_26, %stages.3.blocks.0.mlp.fc1.weight.update.bcast_27 : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.weight.next = stablehlo.subtract %stages.3.blocks.0.mlp.fc1.weight, %stages.3.blocks.0.mlp.fc1.weight.update.mul_28 : tensor<72x18xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.3.blocks.0.mlp.fc1.bias, %stages.3.blocks.0.mlp.fc1.bias.update.const_6 : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.mul_9 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.bias.grad, %stages.3.blocks.0.mlp.fc1.bias.update.const_8 : tensor<72xf32>
    %adamw.m.stages.3.blocks.0.mlp.fc1.bias.next = stablehlo.add %stages.3.blocks.0.mlp.fc1.bias.update.mul_7, %stages.3.blocks.0.mlp.fc1.bias.update.mul_9 : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.mul_10 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.bias.grad, %stages.3.blocks.0.mlp.fc1.bias.grad : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.3.blocks.0.mlp.fc1.bias, %stages.3.blocks.0.mlp.fc1.bias.update.const_11 : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.mul_14 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.bias.update.mul_10, %stages.3.blocks.0.mlp.fc1.bias.update.const_13 : tensor<72xf32>
    %adamw.v.stages.3.blocks.0.mlp.fc1.bias.next = stablehlo.add %stages.3.blocks.0.mlp.fc1.bias.update.mul_12, %stages.3.blocks.0.mlp.fc1.bias.update.mul_14 : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.3.blocks.0.mlp.fc1.bias.next, %stages.3.blocks.0.mlp.fc1.bias.update.bcast_15 : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.3.blocks.0.mlp.fc1.bias.next, %stages.3.blocks.0.mlp.fc1.bias.update.bcast_17 : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.sqrt_19 = stablehlo.sqrt %stages.3.blocks.0.mlp.fc1.bias.update.mul_18 : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.add_21 = stablehlo.add %stages.3.blocks.0.mlp.fc1.bias.update.sqrt_19, %stages.3.blocks.0.mlp.fc1.bias.update.const_20 : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.div_22 = stablehlo.divide %stages.3.blocks.0.mlp.fc1.bias.update.mul_16, %stages.3.blocks.0.mlp.fc1.bias.update.add_21 : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.update.mul_24 = stablehlo.multiply %stages.3.blocks.0.mlp.fc1.bias.update.div_22, %stages.3.blocks.0.mlp.fc1.bias.update.bcast_23 : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc1.bias.next = stablehlo.subtract %stages.3.blocks.0.mlp.fc1.bias, %stages.3.blocks.0.mlp.fc1.bias.update.mul_24 : tensor<72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.mul_8 = stablehlo.multiply %adamw.m.stages.3.blocks.0.mlp.fc2.weight, %stages.3.blocks.0.mlp.fc2.weight.update.const_7 : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.mul_10 = stablehlo.multiply %stages.3.blocks.0.mlp.fc2.weight.grad, %stages.3.blocks.0.mlp.fc2.weight.update.const_9 : tensor<18x72xf32>
    %adamw.m.stages.3.blocks.0.mlp.fc2.weight.next = stablehlo.add %stages.3.blocks.0.mlp.fc2.weight.update.mul_8, %stages.3.blocks.0.mlp.fc2.weight.update.mul_10 : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.mul_11 = stablehlo.multiply %stages.3.blocks.0.mlp.fc2.weight.grad, %stages.3.blocks.0.mlp.fc2.weight.grad : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.mul_13 = stablehlo.multiply %adamw.v.stages.3.blocks.0.mlp.fc2.weight, %stages.3.blocks.0.mlp.fc2.weight.update.const_12 : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.mul_15 = stablehlo.multiply %stages.3.blocks.0.mlp.fc2.weight.update.mul_11, %stages.3.blocks.0.mlp.fc2.weight.update.const_14 : tensor<18x72xf32>
    %adamw.v.stages.3.blocks.0.mlp.fc2.weight.next = stablehlo.add %stages.3.blocks.0.mlp.fc2.weight.update.mul_13, %stages.3.blocks.0.mlp.fc2.weight.update.mul_15 : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.mul_17 = stablehlo.multiply %adamw.m.stages.3.blocks.0.mlp.fc2.weight.next, %stages.3.blocks.0.mlp.fc2.weight.update.bcast_16 : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.mul_19 = stablehlo.multiply %adamw.v.stages.3.blocks.0.mlp.fc2.weight.next, %stages.3.blocks.0.mlp.fc2.weight.update.bcast_18 : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.sqrt_20 = stablehlo.sqrt %stages.3.blocks.0.mlp.fc2.weight.update.mul_19 : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.add_22 = stablehlo.add %stages.3.blocks.0.mlp.fc2.weight.update.sqrt_20, %stages.3.blocks.0.mlp.fc2.weight.update.const_21 : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.div_23 = stablehlo.divide %stages.3.blocks.0.mlp.fc2.weight.update.mul_17, %stages.3.blocks.0.mlp.fc2.weight.update.add_22 : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.mul_25 = stablehlo.multiply %stages.3.blocks.0.mlp.fc2.weight, %stages.3.blocks.0.mlp.fc2.weight.update.bcast_24 : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.add_26 = stablehlo.add %stages.3.blocks.0.mlp.fc2.weight.update.div_23, %stages.3.blocks.0.mlp.fc2.weight.update.mul_25 : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.update.mul_28 = stablehlo.multiply %stages.3.blocks.0.mlp.fc2.weight.update.add_26, %stages.3.blocks.0.mlp.fc2.weight.update.bcast_27 : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.weight.next = stablehlo.subtract %stages.3.blocks.0.mlp.fc2.weight, %stages.3.blocks.0.mlp.fc2.weight.update.mul_28 : tensor<18x72xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.mul_7 = stablehlo.multiply %adamw.m.stages.3.blocks.0.mlp.fc2.bias, %stages.3.blocks.0.mlp.fc2.bias.update.const_6 : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.mul_9 = stablehlo.multiply %stages.3.blocks.0.mlp.fc2.bias.grad, %stages.3.blocks.0.mlp.fc2.bias.update.const_8 : tensor<18xf32>
    %adamw.m.stages.3.blocks.0.mlp.fc2.bias.next = stablehlo.add %stages.3.blocks.0.mlp.fc2.bias.update.mul_7, %stages.3.blocks.0.mlp.fc2.bias.update.mul_9 : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.mul_10 = stablehlo.multiply %stages.3.blocks.0.mlp.fc2.bias.grad, %stages.3.blocks.0.mlp.fc2.bias.grad : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.mul_12 = stablehlo.multiply %adamw.v.stages.3.blocks.0.mlp.fc2.bias, %stages.3.blocks.0.mlp.fc2.bias.update.const_11 : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.mul_14 = stablehlo.multiply %stages.3.blocks.0.mlp.fc2.bias.update.mul_10, %stages.3.blocks.0.mlp.fc2.bias.update.const_13 : tensor<18xf32>
    %adamw.v.stages.3.blocks.0.mlp.fc2.bias.next = stablehlo.add %stages.3.blocks.0.mlp.fc2.bias.update.mul_12, %stages.3.blocks.0.mlp.fc2.bias.update.mul_14 : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.mul_16 = stablehlo.multiply %adamw.m.stages.3.blocks.0.mlp.fc2.bias.next, %stages.3.blocks.0.mlp.fc2.bias.update.bcast_15 : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.mul_18 = stablehlo.multiply %adamw.v.stages.3.blocks.0.mlp.fc2.bias.next, %stages.3.blocks.0.mlp.fc2.bias.update.bcast_17 : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.sqrt_19 = stablehlo.sqrt %stages.3.blocks.0.mlp.fc2.bias.update.mul_18 : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.add_21 = stablehlo.add %stages.3.blocks.0.mlp.fc2.bias.update.sqrt_19, %stages.3.blocks.0.mlp.fc2.bias.update.const_20 : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.div_22 = stablehlo.divide %stages.3.blocks.0.mlp.fc2.bias.update.mul_16, %stages.3.blocks.0.mlp.fc2.bias.update.add_21 : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.update.mul_24 = stablehlo.multiply %stages.3.blocks.0.mlp.fc2.bias.update.div_22, %stages.3.blocks.0.mlp.fc2.bias.update.bcast_23 : tensor<18xf32>
    %stages.3.blocks.0.mlp.fc2.bias.next = stablehlo.subtract %stages.3.blocks.0.mlp.fc2.bias, %stages.3.blocks.0.mlp.fc2.bias.update.mul_24 : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.const_6 = stablehlo.constant dense<0.9> : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.mul_7 = stablehlo.multiply %adamw.m.stages.3.blocks.0.gamma, %stages.3.blocks.0.gamma.update.const_6 : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.const_8 = stablehlo.constant dense<0.1> : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.mul_9 = stablehlo.multiply %stages.3.blocks.0.gamma.grad, %stages.3.blocks.0.gamma.update.const_8 : tensor<18xf32>
    %adamw.m.stages.3.blocks.0.gamma.next = stablehlo.add %stages.3.blocks.0.gamma.update.mul_7, %stages.3.blocks.0.gamma.update.mul_9 : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.mul_10 = stablehlo.multiply %stages.3.blocks.0.gamma.grad, %stages.3.blocks.0.gamma.grad : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.const_11 = stablehlo.constant dense<0.999> : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.mul_12 = stablehlo.multiply %adamw.v.stages.3.blocks.0.gamma, %stages.3.blocks.0.gamma.update.const_11 : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.const_13 = stablehlo.constant dense<0.001> : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.mul_14 = stablehlo.multiply %stages.3.blocks.0.gamma.update.mul_10, %stages.3.blocks.0.gamma.update.const_13 : tensor<18xf32>
    %adamw.v.stages.3.blocks.0.gamma.next = stablehlo.add %stages.3.blocks.0.gamma.update.mul_12, %stages.3.blocks.0.gamma.update.mul_14 : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.gamma.update.mul_16 = stablehlo.multiply %adamw.m.stages.3.blocks.0.gamma.next, %stages.3.blocks.0.gamma.update.bcast_15 : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.gamma.update.mul_18 = stablehlo.multiply %adamw.v.stages.3.blocks.0.gamma.next, %stages.3.blocks.0.gamma.update.bcast_17 : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.sqrt_19 = stablehlo.sqrt %stages.3.blocks.0.gamma.update.mul_18 : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.add_21 = stablehlo.add %stages.3.blocks.0.gamma.update.sqrt_19, %stages.3.blocks.0.gamma.update.const_20 : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.div_22 = stablehlo.divide %stages.3.blocks.0.gamma.update.mul_16, %stages.3.blocks.0.gamma.update.add_21 : tensor<18xf32>
    %stages.3.blocks.0.gamma.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %stages.3.blocks.0.gamma.update.mul_24 = stablehlo.multiply %stages.3.blocks.0.gamma.update.div_22, %stages.3.blocks.0.gamma.update.bcast_23 : tensor<18xf32>
    %stages.3.blocks.0.gamma.next = stablehlo.subtract %stages.3.blocks.0.gamma, %stages.3.blocks.0.gamma.update.mul_24 : tensor<18xf32>
    %head.norm.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<18xf32>
    %head.norm.weight.update.mul_7 = stablehlo.multiply %adamw.m.head.norm.weight, %head.norm.weight.update.const_6 : tensor<18xf32>
    %head.norm.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<18xf32>
    %head.norm.weight.update.mul_9 = stablehlo.multiply %head.norm.weight.grad, %head.norm.weight.update.const_8 : tensor<18xf32>
    %adamw.m.head.norm.weight.next = stablehlo.add %head.norm.weight.update.mul_7, %head.norm.weight.update.mul_9 : tensor<18xf32>
    %head.norm.weight.update.mul_10 = stablehlo.multiply %head.norm.weight.grad, %head.norm.weight.grad : tensor<18xf32>
    %head.norm.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<18xf32>
    %head.norm.weight.update.mul_12 = stablehlo.multiply %adamw.v.head.norm.weight, %head.norm.weight.update.const_11 : tensor<18xf32>
    %head.norm.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<18xf32>
    %head.norm.weight.update.mul_14 = stablehlo.multiply %head.norm.weight.update.mul_10, %head.norm.weight.update.const_13 : tensor<18xf32>
    %adamw.v.head.norm.weight.next = stablehlo.add %head.norm.weight.update.mul_12, %head.norm.weight.update.mul_14 : tensor<18xf32>
    %head.norm.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %head.norm.weight.update.mul_16 = stablehlo.multiply %adamw.m.head.norm.weight.next, %head.norm.weight.update.bcast_15 : tensor<18xf32>
    %head.norm.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %head.norm.weight.update.mul_18 = stablehlo.multiply %adamw.v.head.norm.weight.next, %head.norm.weight.update.bcast_17 : tensor<18xf32>
    %head.norm.weight.update.sqrt_19 = stablehlo.sqrt %head.norm.weight.update.mul_18 : tensor<18xf32>
    %head.norm.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<18xf32>
    %head.norm.weight.update.add_21 = stablehlo.add %head.norm.weight.update.sqrt_19, %head.norm.weight.update.const_20 : tensor<18xf32>
    %head.norm.weight.update.div_22 = stablehlo.divide %head.norm.weight.update.mul_16, %head.norm.weight.update.add_21 : tensor<18xf32>
    %head.norm.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %head.norm.weight.update.mul_24 = stablehlo.multiply %head.norm.weight.update.div_22, %head.norm.weight.update.bcast_23 : tensor<18xf32>
    %head.norm.weight.next = stablehlo.subtract %head.norm.weight, %head.norm.weight.update.mul_24 : tensor<18xf32>
    %head.norm.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<18xf32>
    %head.norm.bias.update.mul_7 = stablehlo.multiply %adamw.m.head.norm.bias, %head.norm.bias.update.const_6 : tensor<18xf32>
    %head.norm.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<18xf32>
    %head.norm.bias.update.mul_9 = stablehlo.multiply %head.norm.bias.grad, %head.norm.bias.update.const_8 : tensor<18xf32>
    %adamw.m.head.norm.bias.next = stablehlo.add %head.norm.bias.update.mul_7, %head.norm.bias.update.mul_9 : tensor<18xf32>
    %head.norm.bias.update.mul_10 = stablehlo.multiply %head.norm.bias.grad, %head.norm.bias.grad : tensor<18xf32>
    %head.norm.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<18xf32>
    %head.norm.bias.update.mul_12 = stablehlo.multiply %adamw.v.head.norm.bias, %head.norm.bias.update.const_11 : tensor<18xf32>
    %head.norm.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<18xf32>
    %head.norm.bias.update.mul_14 = stablehlo.multiply %head.norm.bias.update.mul_10, %head.norm.bias.update.const_13 : tensor<18xf32>
    %adamw.v.head.norm.bias.next = stablehlo.add %head.norm.bias.update.mul_12, %head.norm.bias.update.mul_14 : tensor<18xf32>
    %head.norm.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %head.norm.bias.update.mul_16 = stablehlo.multiply %adamw.m.head.norm.bias.next, %head.norm.bias.update.bcast_15 : tensor<18xf32>
    %head.norm.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %head.norm.bias.update.mul_18 = stablehlo.multiply %adamw.v.head.norm.bias.next, %head.norm.bias.update.bcast_17 : tensor<18xf32>
    %head.norm.bias.update.sqrt_19 = stablehlo.sqrt %head.norm.bias.update.mul_18 : tensor<18xf32>
    %head.norm.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<18xf32>
    %head.norm.bias.update.add_21 = stablehlo.add %head.norm.bias.update.sqrt_19, %head.norm.bias.update.const_20 : tensor<18xf32>
    %head.norm.bias.update.div_22 = stablehlo.divide %head.norm.bias.update.mul_16, %head.norm.bias.update.add_21 : tensor<18xf32>
    %head.norm.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<18xf32>
    %head.norm.bias.update.mul_24 = stablehlo.multiply %head.norm.bias.update.div_22, %head.norm.bias.update.bcast_23 : tensor<18xf32>
    %head.norm.bias.next = stablehlo.subtract %head.norm.bias, %head.norm.bias.update.mul_24 : tensor<18xf32>
    %head.fc.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<11x18xf32>
    %head.fc.weight.update.mul_8 = stablehlo.multiply %adamw.m.head.fc.weight, %head.fc.weight.update.const_7 : tensor<11x18xf32>
    %head.fc.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<11x18xf32>
    %head.fc.weight.update.mul_10 = stablehlo.multiply %head.fc.weight.grad, %head.fc.weight.update.const_9 : tensor<11x18xf32>
    %adamw.m.head.fc.weight.next = stablehlo.add %head.fc.weight.update.mul_8, %head.fc.weight.update.mul_10 : tensor<11x18xf32>
    %head.fc.weight.update.mul_11 = stablehlo.multiply %head.fc.weight.grad, %head.fc.weight.grad : tensor<11x18xf32>
    %head.fc.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<11x18xf32>
    %head.fc.weight.update.mul_13 = stablehlo.multiply %adamw.v.head.fc.weight, %head.fc.weight.update.const_12 : tensor<11x18xf32>
    %head.fc.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<11x18xf32>
    %head.fc.weight.update.mul_15 = stablehlo.multiply %head.fc.weight.update.mul_11, %head.fc.weight.update.const_14 : tensor<11x18xf32>
    %adamw.v.head.fc.weight.next = stablehlo.add %head.fc.weight.update.mul_13, %head.fc.weight.update.mul_15 : tensor<11x18xf32>
    %head.fc.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<11x18xf32>
    %head.fc.weight.update.mul_17 = stablehlo.multiply %adamw.m.head.fc.weight.next, %head.fc.weight.update.bcast_16 : tensor<11x18xf32>
    %head.fc.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<11x18xf32>
    %head.fc.weight.update.mul_19 = stablehlo.multiply %adamw.v.head.fc.weight.next, %head.fc.weight.update.bcast_18 : tensor<11x18xf32>
    %head.fc.weight.update.sqrt_20 = stablehlo.sqrt %head.fc.weight.update.mul_19 : tensor<11x18xf32>
    %head.fc.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<11x18xf32>
    %head.fc.weight.update.add_22 = stablehlo.add %head.fc.weight.update.sqrt_20, %head.fc.weight.update.const_21 : tensor<11x18xf32>
    %head.fc.weight.update.div_23 = stablehlo.divide %head.fc.weight.update.mul_17, %head.fc.weight.update.add_22 : tensor<11x18xf32>
    %head.fc.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<11x18xf32>
    %head.fc.weight.update.mul_25 = stablehlo.multiply %head.fc.weight, %head.fc.weight.update.bcast_24 : tensor<11x18xf32>
    %head.fc.weight.update.add_26 = stablehlo.add %head.fc.weight.update.div_23, %head.fc.weight.update.mul_25 : tensor<11x18xf32>
    %head.fc.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<11x18xf32>
    %head.fc.weight.update.mul_28 = stablehlo.multiply %head.fc.weight.update.add_26, %head.fc.weight.update.bcast_27 : tensor<11x18xf32>
    %head.fc.weight.next = stablehlo.subtract %head.fc.weight, %head.fc.weight.update.mul_28 : tensor<11x18xf32>
    %head.fc.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<11xf32>
    %head.fc.bias.update.mul_7 = stablehlo.multiply %adamw.m.head.fc.bias, %head.fc.bias.update.const_6 : tensor<11xf32>
    %head.fc.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<11xf32>
    %head.fc.bias.update.mul_9 = stablehlo.multiply %head.fc.bias.grad, %head.fc.bias.update.const_8 : tensor<11xf32>
    %adamw.m.head.fc.bias.next = stablehlo.add %head.fc.bias.update.mul_7, %head.fc.bias.update.mul_9 : tensor<11xf32>
    %head.fc.bias.update.mul_10 = stablehlo.multiply %head.fc.bias.grad, %head.fc.bias.grad : tensor<11xf32>
    %head.fc.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<11xf32>
    %head.fc.bias.update.mul_12 = stablehlo.multiply %adamw.v.head.fc.bias, %head.fc.bias.update.const_11 : tensor<11xf32>
    %head.fc.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<11xf32>
    %head.fc.bias.update.mul_14 = stablehlo.multiply %head.fc.bias.update.mul_10, %head.fc.bias.update.const_13 : tensor<11xf32>
    %adamw.v.head.fc.bias.next = stablehlo.add %head.fc.bias.update.mul_12, %head.fc.bias.update.mul_14 : tensor<11xf32>
    %head.fc.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %head.fc.bias.update.mul_16 = stablehlo.multiply %adamw.m.head.fc.bias.next, %head.fc.bias.update.bcast_15 : tensor<11xf32>
    %head.fc.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %head.fc.bias.update.mul_18 = stablehlo.multiply %adamw.v.head.fc.bias.next, %head.fc.bias.update.bcast_17 : tensor<11xf32>
    %head.fc.bias.update.sqrt_19 = stablehlo.sqrt %head.fc.bias.update.mul_18 : tensor<11xf32>
    %head.fc.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<11xf32>
    %head.fc.bias.update.add_21 = stablehlo.add %head.fc.bias.update.sqrt_19, %head.fc.bias.update.const_20 : tensor<11xf32>
    %head.fc.bias.update.div_22 = stablehlo.divide %head.fc.bias.update.mul_16, %head.fc.bias.update.add_21 : tensor<11xf32>
    %head.fc.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %head.fc.bias.update.mul_24 = stablehlo.multiply %head.fc.bias.update.div_22, %head.fc.bias.update.bcast_23 : tensor<11xf32>
    %head.fc.bias.next = stablehlo.subtract %head.fc.bias, %head.fc.bias.update.mul_24 : tensor<11xf32>
    return %loss,
      %correct,
      %grad_norm,
      %grad_max,
      %stem.0.weight.next,
      %stem.0.bias.next,
      %stem.1.weight.next,
      %stem.1.bias.next,
      %stages.0.blocks.0.conv_dw.weight.next,
      %stages.0.blocks.0.conv_dw.bias.next,
      %stages.0.blocks.0.norm.weight.next,
      %stages.0.blocks.0.norm.bias.next,
      %stages.0.blocks.0.mlp.fc1.weight.next,
      %stages.0.blocks.0.mlp.fc1.bias.next,
      %stages.0.blocks.0.mlp.fc2.weight.next,
      %stages.0.blocks.0.mlp.fc2.bias.next,
      %stages.0.blocks.0.gamma.next,
      %stages.1.downsample.0.weight.next,
      %stages.1.downsample.0.bias.next,
      %stages.1.downsample.1.weight.next,
      %stages.1.downsample.1.bias.next,
      %stages.1.blocks.0.conv_dw.weight.next,
      %stages.1.blocks.0.conv_dw.bias.next,
      %stages.1.blocks.0.norm.weight.next,
      %stages.1.blocks.0.norm.bias.next,
      %stages.1.blocks.0.mlp.fc1.weight.next,
      %stages.1.blocks.0.mlp.fc1.bias.next,
      %stages.1.blocks.0.mlp.fc2.weight.next,
      %stages.1.blocks.0.mlp.fc2.bias.next,
      %stages.1.blocks.0.gamma.next,
      %stages.2.downsample.0.weight.next,
      %stages.2.downsample.0.bias.next,
      %stages.2.downsample.1.weight.next,
      %stages.2.downsample.1.bias.next,
      %stages.2.blocks.0.conv_dw.weight.next,
      %stages.2.blocks.0.conv_dw.bias.next,
      %stages.2.blocks.0.norm.weight.next,
      %stages.2.blocks.0.norm.bias.next,
      %stages.2.blocks.0.mlp.fc1.weight.next,
      %stages.2.blocks.0.mlp.fc1.bias.next,
      %stages.2.blocks.0.mlp.fc2.weight.next,
      %stages.2.blocks.0.mlp.fc2.bias.next,
      %stages.2.blocks.0.gamma.next,
      %stages.2.blocks.1.conv_dw.weight.next,
      %stages.2.blocks.1.conv_dw.bias.next,
      %stages.2.blocks.1.norm.weight.next,
      %stages.2.blocks.1.norm.bias.next,
      %stages.2.blocks.1.mlp.fc1.weight.next,
      %stages.2.blocks.1.mlp.fc1.bias.next,
      %stages.2.blocks.1.mlp.fc2.weight.next,
      %stages.2.blocks.1.mlp.fc2.bias.next,
      %stages.2.blocks.1.gamma.next,
      %stages.3.downsample.0.weight.next,
      %stages.3.downsample.0.bias.next,
      %stages.3.downsample.1.weight.next,
      %stages.3.downsample.1.bias.next,
      %stages.3.blocks.0.conv_dw.weight.next,
      %stages.3.blocks.0.conv_dw.bias.next,
      %stages.3.blocks.0.norm.weight.next,
      %stages.3.blocks.0.norm.bias.next,
      %stages.3.blocks.0.mlp.fc1.weight.next,
      %stages.3.blocks.0.mlp.fc1.bias.next,
      %stages.3.blocks.0.mlp.fc2.weight.next,
      %stages.3.blocks.0.mlp.fc2.bias.next,
      %stages.3.blocks.0.gamma.next,
      %head.norm.weight.next,
      %head.norm.bias.next,
      %head.fc.weight.next,
      %head.fc.bias.next,
      %step.next,
      %adamw.m.stem.0.weight.next,
      %adamw.v.stem.0.weight.next,
      %adamw.m.stem.0.bias.next,
      %adamw.v.stem.0.bias.next,
      %adamw.m.stem.1.weight.next,
      %adamw.v.stem.1.weight.next,
      %adamw.m.stem.1.bias.next,
      %adamw.v.stem.1.bias.next,
      %adamw.m.stages.0.blocks.0.conv_dw.weight.next,
      %adamw.v.stages.0.blocks.0.conv_dw.weight.next,
      %adamw.m.stages.0.blocks.0.conv_dw.bias.next,
      %adamw.v.stages.0.blocks.0.conv_dw.bias.next,
      %adamw.m.stages.0.blocks.0.norm.weight.next,
      %adamw.v.stages.0.blocks.0.norm.weight.next,
      %adamw.m.stages.0.blocks.0.norm.bias.next,
      %adamw.v.stages.0.blocks.0.norm.bias.next,
      %adamw.m.stages.0.blocks.0.mlp.fc1.weight.next,
      %adamw.v.stages.0.blocks.0.mlp.fc1.weight.next,
      %adamw.m.stages.0.blocks.0.mlp.fc1.bias.next,
      %adamw.v.stages.0.blocks.0.mlp.fc1.bias.next,
      %adamw.m.stages.0.blocks.0.mlp.fc2.weight.next,
      %adamw.v.stages.0.blocks.0.mlp.fc2.weight.next,
      %adamw.m.stages.0.blocks.0.mlp.fc2.bias.next,
      %adamw.v.stages.0.blocks.0.mlp.fc2.bias.next,
      %adamw.m.stages.0.blocks.0.gamma.next,
      %adamw.v.stages.0.blocks.0.gamma.next,
      %adamw.m.stages.1.downsample.0.weight.next,
      %adamw.v.stages.1.downsample.0.weight.next,
      %adamw.m.stages.1.downsample.0.bias.next,
      %adamw.v.stages.1.downsample.0.bias.next,
      %adamw.m.stages.1.downsample.1.weight.next,
      %adamw.v.stages.1.downsample.1.weight.next,
      %adamw.m.stages.1.downsample.1.bias.next,
      %adamw.v.stages.1.downsample.1.bias.next,
      %adamw.m.stages.1.blocks.0.conv_dw.weight.next,
      %adamw.v.stages.1.blocks.0.conv_dw.weight.next,
      %adamw.m.stages.1.blocks.0.conv_dw.bias.next,
      %adamw.v.stages.1.blocks.0.conv_dw.bias.next,
      %adamw.m.stages.1.blocks.0.norm.weight.next,
      %adamw.v.stages.1.blocks.0.norm.weight.next,
      %adamw.m.stages.1.blocks.0.norm.bias.next,
      %adamw.v.stages.1.blocks.0.norm.bias.next,
      %adamw.m.stages.1.blocks.0.mlp.fc1.weight.next,
      %adamw.v.stages.1.blocks.0.mlp.fc1.weight.next,
      %adamw.m.stages.1.blocks.0.mlp.fc1.bias.next,
      %adamw.v.stages.1.blocks.0.mlp.fc1.bias.next,
      %adamw.m.stages.1.blocks.0.mlp.fc2.weight.next,
      %adamw.v.stages.1.blocks.0.mlp.fc2.weight.next,
      %adamw.m.stages.1.blocks.0.mlp.fc2.bias.next,
      %adamw.v.stages.1.blocks.0.mlp.fc2.bias.next,
      %adamw.m.stages.1.blocks.0.gamma.next,
      %adamw.v.stages.1.blocks.0.gamma.next,
      %adamw.m.stages.2.downsample.0.weight.next,
      %adamw.v.stages.2.downsample.0.weight.next,
      %adamw.m.stages.2.downsample.0.bias.next,
      %adamw.v.stages.2.downsample.0.bias.next,
      %adamw.m.stages.2.downsample.1.weight.next,
      %adamw.v.stages.2.downsample.1.weight.next,
      %adamw.m.stages.2.downsample.1.bias.next,
      %adamw.v.stages.2.downsample.1.bias.next,
      %adamw.m.stages.2.blocks.0.conv_dw.weight.next,
      %adamw.v.stages.2.blocks.0.conv_dw.weight.next,
      %adamw.m.stages.2.blocks.0.conv_dw.bias.next,
      %adamw.v.stages.2.blocks.0.conv_dw.bias.next,
      %adamw.m.stages.2.blocks.0.norm.weight.next,
      %adamw.v.stages.2.blocks.0.norm.weight.next,
      %adamw.m.stages.2.blocks.0.norm.bias.next,
      %adamw.v.stages.2.blocks.0.norm.bias.next,
      %adamw.m.stages.2.blocks.0.mlp.fc1.weight.next,
      %adamw.v.stages.2.blocks.0.mlp.fc1.weight.next,
      %adamw.m.stages.2.blocks.0.mlp.fc1.bias.next,
      %adamw.v.stages.2.blocks.0.mlp.fc1.bias.next,
      %adamw.m.stages.2.blocks.0.mlp.fc2.weight.next,
      %adamw.v.stages.2.blocks.0.mlp.fc2.weight.next,
      %adamw.m.stages.2.blocks.0.mlp.fc2.bias.next,
      %adamw.v.stages.2.blocks.0.mlp.fc2.bias.next,
      %adamw.m.stages.2.blocks.0.gamma.next,
      %adamw.v.stages.2.blocks.0.gamma.next,
      %adamw.m.stages.2.blocks.1.conv_dw.weight.next,
      %adamw.v.stages.2.blocks.1.conv_dw.weight.next,
      %adamw.m.stages.2.blocks.1.conv_dw.bias.next,
      %adamw.v.stages.2.blocks.1.conv_dw.bias.next,
      %adamw.m.stages.2.blocks.1.norm.weight.next,
      %adamw.v.stages.2.blocks.1.norm.weight.next,
      %adamw.m.stages.2.blocks.1.norm.bias.next,
      %adamw.v.stages.2.blocks.1.norm.bias.next,
      %adamw.m.stages.2.blocks.1.mlp.fc1.weight.next,
      %adamw.v.stages.2.blocks.1.mlp.fc1.weight.next,
      %adamw.m.stages.2.blocks.1.mlp.fc1.bias.next,
      %adamw.v.stages.2.blocks.1.mlp.fc1.bias.next,
      %adamw.m.stages.2.blocks.1.mlp.fc2.weight.next,
      %adamw.v.stages.2.blocks.1.mlp.fc2.weight.next,
      %adamw.m.stages.2.blocks.1.mlp.fc2.bias.next,
      %adamw.v.stages.2.blocks.1.mlp.fc2.bias.next,
      %adamw.m.stages.2.blocks.1.gamma.next,
      %adamw.v.stages.2.blocks.1.gamma.next,
      %adamw.m.stages.3.downsample.0.weight.next,
      %adamw.v.stages.3.downsample.0.weight.next,
      %adamw.m.stages.3.downsample.0.bias.next,
      %adamw.v.stages.3.downsample.0.bias.next,
      %adamw.m.stages.3.downsample.1.weight.next,
      %adamw.v.stages.3.downsample.1.weight.next,
      %adamw.m.stages.3.downsample.1.bias.next,
      %adamw.v.stages.3.downsample.1.bias.next,
      %adamw.m.stages.3.blocks.0.conv_dw.weight.next,
      %adamw.v.stages.3.blocks.0.conv_dw.weight.next,
      %adamw.m.stages.3.blocks.0.conv_dw.bias.next,
      %adamw.v.stages.3.blocks.0.conv_dw.bias.next,
      %adamw.m.stages.3.blocks.0.norm.weight.next,
      %adamw.v.stages.3.blocks.0.norm.weight.next,
      %adamw.m.stages.3.blocks.0.norm.bias.next,
      %adamw.v.stages.3.blocks.0.norm.bias.next,
      %adamw.m.stages.3.blocks.0.mlp.fc1.weight.next,
      %adamw.v.stages.3.blocks.0.mlp.fc1.weight.next,
      %adamw.m.stages.3.blocks.0.mlp.fc1.bias.next,
      %adamw.v.stages.3.blocks.0.mlp.fc1.bias.next,
      %adamw.m.stages.3.blocks.0.mlp.fc2.weight.next,
      %adamw.v.stages.3.blocks.0.mlp.fc2.weight.next,
      %adamw.m.stages.3.blocks.0.mlp.fc2.bias.next,
      %adamw.v.stages.3.blocks.0.mlp.fc2.bias.next,
      %adamw.m.stages.3.blocks.0.gamma.next,
      %adamw.v.stages.3.blocks.0.gamma.next,
      %adamw.m.head.norm.weight.next,
      %adamw.v.head.norm.weight.next,
      %adamw.m.head.norm.bias.next,
      %adamw.v.head.norm.bias.next,
      %adamw.m.head.fc.weight.next,
      %adamw.v.head.fc.weight.next,
      %adamw.m.head.fc.bias.next,
      %adamw.v.head.fc.bias.next
    : tensor<f32>,
      tensor<i32>,
      tensor<f32>,
      tensor<f32>,
      tensor<6x3x4x4xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6x1x7x7xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<24x6xf32>,
      tensor<24xf32>,
      tensor<6x24xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<10x6x2x2xf32>,
      tensor<10xf32>,
      tensor<10x1x7x7xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<40x10xf32>,
      tensor<40xf32>,
      tensor<10x40xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<14x10x2x2xf32>,
      tensor<14xf32>,
      tensor<14x1x7x7xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<56x14xf32>,
      tensor<56xf32>,
      tensor<14x56xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14x1x7x7xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<56x14xf32>,
      tensor<56xf32>,
      tensor<14x56xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<18x14x2x2xf32>,
      tensor<18xf32>,
      tensor<18x1x7x7xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<72x18xf32>,
      tensor<72xf32>,
      tensor<18x72xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<11x18xf32>,
      tensor<11xf32>,
      tensor<i32>,
      tensor<6x3x4x4xf32>,
      tensor<6x3x4x4xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6x1x7x7xf32>,
      tensor<6x1x7x7xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<24x6xf32>,
      tensor<24x6xf32>,
      tensor<24xf32>,
      tensor<24xf32>,
      tensor<6x24xf32>,
      tensor<6x24xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<6xf32>,
      tensor<10x6x2x2xf32>,
      tensor<10x6x2x2xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10x1x7x7xf32>,
      tensor<10x1x7x7xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<40x10xf32>,
      tensor<40x10xf32>,
      tensor<40xf32>,
      tensor<40xf32>,
      tensor<10x40xf32>,
      tensor<10x40xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<10xf32>,
      tensor<14x10x2x2xf32>,
      tensor<14x10x2x2xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14x1x7x7xf32>,
      tensor<14x1x7x7xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<56x14xf32>,
      tensor<56x14xf32>,
      tensor<56xf32>,
      tensor<56xf32>,
      tensor<14x56xf32>,
      tensor<14x56xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14x1x7x7xf32>,
      tensor<14x1x7x7xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<56x14xf32>,
      tensor<56x14xf32>,
      tensor<56xf32>,
      tensor<56xf32>,
      tensor<14x56xf32>,
      tensor<14x56xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<14xf32>,
      tensor<18x14x2x2xf32>,
      tensor<18x14x2x2xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18x1x7x7xf32>,
      tensor<18x1x7x7xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<72x18xf32>,
      tensor<72x18xf32>,
      tensor<72xf32>,
      tensor<72xf32>,
      tensor<18x72xf32>,
      tensor<18x72xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<18xf32>,
      tensor<11x18xf32>,
      tensor<11x18xf32>,
      tensor<11xf32>,
      tensor<11xf32>
  }
}
