module {
  func.func public @main(
    %images: tensor<5x18x26x3xf32>,
    %patch_embed.proj.weight: tensor<16x3x4x4xf32> {jax.buffer_donor = true},
    %patch_embed.proj.bias: tensor<16xf32> {jax.buffer_donor = true},
    %cls_token: tensor<1x1x16xf32> {jax.buffer_donor = true},
    %pos_embed: tensor<1x25x16xf32> {jax.buffer_donor = true},
    %blocks.0.norm1.weight: tensor<16xf32> {jax.buffer_donor = true},
    %blocks.0.norm1.bias: tensor<16xf32> {jax.buffer_donor = true},
    %blocks.0.attn.qkv.weight: tensor<48x16xf32> {jax.buffer_donor = true},
    %blocks.0.attn.qkv.bias: tensor<48xf32> {jax.buffer_donor = true},
    %blocks.0.attn.proj.weight: tensor<16x16xf32> {jax.buffer_donor = true},
    %blocks.0.attn.proj.bias: tensor<16xf32> {jax.buffer_donor = true},
    %blocks.0.norm2.weight: tensor<16xf32> {jax.buffer_donor = true},
    %blocks.0.norm2.bias: tensor<16xf32> {jax.buffer_donor = true},
    %blocks.0.mlp.fc1.weight: tensor<64x16xf32> {jax.buffer_donor = true},
    %blocks.0.mlp.fc1.bias: tensor<64xf32> {jax.buffer_donor = true},
    %blocks.0.mlp.fc2.weight: tensor<16x64xf32> {jax.buffer_donor = true},
    %blocks.0.mlp.fc2.bias: tensor<16xf32> {jax.buffer_donor = true},
    %blocks.1.norm1.weight: tensor<16xf32> {jax.buffer_donor = true},
    %blocks.1.norm1.bias: tensor<16xf32> {jax.buffer_donor = true},
    %blocks.1.attn.qkv.weight: tensor<48x16xf32> {jax.buffer_donor = true},
    %blocks.1.attn.qkv.bias: tensor<48xf32> {jax.buffer_donor = true},
    %blocks.1.attn.proj.weight: tensor<16x16xf32> {jax.buffer_donor = true},
    %blocks.1.attn.proj.bias: tensor<16xf32> {jax.buffer_donor = true},
    %blocks.1.norm2.weight: tensor<16xf32> {jax.buffer_donor = true},
    %blocks.1.norm2.bias: tensor<16xf32> {jax.buffer_donor = true},
    %blocks.1.mlp.fc1.weight: tensor<64x16xf32> {jax.buffer_donor = true},
    %blocks.1.mlp.fc1.bias: tensor<64xf32> {jax.buffer_donor = true},
    %blocks.1.mlp.fc2.weight: tensor<16x64xf32> {jax.buffer_donor = true},
    %blocks.1.mlp.fc2.bias: tensor<16xf32> {jax.buffer_donor = true},
    %norm.weight: tensor<16xf32> {jax.buffer_donor = true},
    %norm.bias: tensor<16xf32> {jax.buffer_donor = true},
    %head.weight: tensor<10x16xf32> {jax.buffer_donor = true},
    %head.bias: tensor<10xf32> {jax.buffer_donor = true},
    %blocks.0.drop_path1: tensor<5xf32>,
    %blocks.0.drop_path2: tensor<5xf32>,
    %blocks.1.drop_path1: tensor<5xf32>,
    %blocks.1.drop_path2: tensor<5xf32>,
    %head_drop: tensor<5x16xf32>,
    %labels: tensor<5xi32>,
    %lr: tensor<f32>,
    %weight_decay: tensor<f32>,
    %step: tensor<i32> {jax.buffer_donor = true},
    %adamw.m.patch_embed.proj.weight: tensor<16x3x4x4xf32> {jax.buffer_donor = true},
    %adamw.v.patch_embed.proj.weight: tensor<16x3x4x4xf32> {jax.buffer_donor = true},
    %adamw.m.patch_embed.proj.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.patch_embed.proj.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.cls_token: tensor<1x1x16xf32> {jax.buffer_donor = true},
    %adamw.v.cls_token: tensor<1x1x16xf32> {jax.buffer_donor = true},
    %adamw.m.pos_embed: tensor<1x25x16xf32> {jax.buffer_donor = true},
    %adamw.v.pos_embed: tensor<1x25x16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.0.norm1.weight: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.0.norm1.weight: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.0.norm1.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.0.norm1.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.0.attn.qkv.weight: tensor<48x16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.0.attn.qkv.weight: tensor<48x16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.0.attn.qkv.bias: tensor<48xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.0.attn.qkv.bias: tensor<48xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.0.attn.proj.weight: tensor<16x16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.0.attn.proj.weight: tensor<16x16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.0.attn.proj.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.0.attn.proj.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.0.norm2.weight: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.0.norm2.weight: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.0.norm2.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.0.norm2.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.0.mlp.fc1.weight: tensor<64x16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.0.mlp.fc1.weight: tensor<64x16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.0.mlp.fc1.bias: tensor<64xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.0.mlp.fc1.bias: tensor<64xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.0.mlp.fc2.weight: tensor<16x64xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.0.mlp.fc2.weight: tensor<16x64xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.0.mlp.fc2.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.0.mlp.fc2.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.1.norm1.weight: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.1.norm1.weight: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.1.norm1.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.1.norm1.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.1.attn.qkv.weight: tensor<48x16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.1.attn.qkv.weight: tensor<48x16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.1.attn.qkv.bias: tensor<48xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.1.attn.qkv.bias: tensor<48xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.1.attn.proj.weight: tensor<16x16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.1.attn.proj.weight: tensor<16x16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.1.attn.proj.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.1.attn.proj.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.1.norm2.weight: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.1.norm2.weight: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.1.norm2.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.1.norm2.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.1.mlp.fc1.weight: tensor<64x16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.1.mlp.fc1.weight: tensor<64x16xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.1.mlp.fc1.bias: tensor<64xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.1.mlp.fc1.bias: tensor<64xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.1.mlp.fc2.weight: tensor<16x64xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.1.mlp.fc2.weight: tensor<16x64xf32> {jax.buffer_donor = true},
    %adamw.m.blocks.1.mlp.fc2.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.blocks.1.mlp.fc2.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.norm.weight: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.norm.weight: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.norm.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.v.norm.bias: tensor<16xf32> {jax.buffer_donor = true},
    %adamw.m.head.weight: tensor<10x16xf32> {jax.buffer_donor = true},
    %adamw.v.head.weight: tensor<10x16xf32> {jax.buffer_donor = true},
    %adamw.m.head.bias: tensor<10xf32> {jax.buffer_donor = true},
    %adamw.v.head.bias: tensor<10xf32> {jax.buffer_donor = true}
  ) -> (
    tensor<f32>,
    tensor<i32>,
    tensor<f32>,
    tensor<f32>,
    tensor<16x3x4x4xf32>,
    tensor<16xf32>,
    tensor<1x1x16xf32>,
    tensor<1x25x16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<48x16xf32>,
    tensor<48xf32>,
    tensor<16x16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<64x16xf32>,
    tensor<64xf32>,
    tensor<16x64xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<48x16xf32>,
    tensor<48xf32>,
    tensor<16x16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<64x16xf32>,
    tensor<64xf32>,
    tensor<16x64xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<10x16xf32>,
    tensor<10xf32>,
    tensor<i32>,
    tensor<16x3x4x4xf32>,
    tensor<16x3x4x4xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<1x1x16xf32>,
    tensor<1x1x16xf32>,
    tensor<1x25x16xf32>,
    tensor<1x25x16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<48x16xf32>,
    tensor<48x16xf32>,
    tensor<48xf32>,
    tensor<48xf32>,
    tensor<16x16xf32>,
    tensor<16x16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<64x16xf32>,
    tensor<64x16xf32>,
    tensor<64xf32>,
    tensor<64xf32>,
    tensor<16x64xf32>,
    tensor<16x64xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<48x16xf32>,
    tensor<48x16xf32>,
    tensor<48xf32>,
    tensor<48xf32>,
    tensor<16x16xf32>,
    tensor<16x16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<64x16xf32>,
    tensor<64x16xf32>,
    tensor<64xf32>,
    tensor<64xf32>,
    tensor<16x64xf32>,
    tensor<16x64xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<16xf32>,
    tensor<10x16xf32>,
    tensor<10x16xf32>,
    tensor<10xf32>,
    tensor<10xf32>
  ) {
    %patch_embed.proj.slice_0 = stablehlo.slice %images [0:5, 0:16, 0:24, 0:3] : (tensor<5x18x26x3xf32>) -> tensor<5x16x24x3xf32>
    %patch_embed.proj.reshape_1 = stablehlo.reshape %patch_embed.proj.slice_0 : (tensor<5x16x24x3xf32>) -> tensor<5x4x4x6x4x3xf32>
    %patch_embed.proj.transpose_2 = stablehlo.transpose %patch_embed.proj.reshape_1, dims = [0, 1, 3, 2, 4, 5] : (tensor<5x4x4x6x4x3xf32>) -> tensor<5x4x6x4x4x3xf32>
    %patch_embed.proj.reshape_3 = stablehlo.reshape %patch_embed.proj.transpose_2 : (tensor<5x4x6x4x4x3xf32>) -> tensor<120x48xf32>
    %patch_embed.proj.transpose_4 = stablehlo.transpose %patch_embed.proj.weight, dims = [0, 2, 3, 1] : (tensor<16x3x4x4xf32>) -> tensor<16x4x4x3xf32>
    %patch_embed.proj.reshape_5 = stablehlo.reshape %patch_embed.proj.transpose_4 : (tensor<16x4x4x3xf32>) -> tensor<16x48xf32>
    %patch_embed.proj.dot_6 = stablehlo.dot_general %patch_embed.proj.reshape_3, %patch_embed.proj.reshape_5, contracting_dims = [1] x [1] : (tensor<120x48xf32>, tensor<16x48xf32>) -> tensor<120x16xf32>
    %patch_embed.proj.reshape_7 = stablehlo.reshape %patch_embed.proj.dot_6 : (tensor<120x16xf32>) -> tensor<5x4x6x16xf32>
    %patch_embed.proj.bcast_8 = stablehlo.broadcast_in_dim %patch_embed.proj.bias, dims = [3] : (tensor<16xf32>) -> tensor<5x4x6x16xf32>
    %patch_embed.proj.out = stablehlo.add %patch_embed.proj.reshape_7, %patch_embed.proj.bcast_8 : tensor<5x4x6x16xf32>
    %reshape_0 = stablehlo.reshape %patch_embed.proj.out : (tensor<5x4x6x16xf32>) -> tensor<5x24x16xf32>
    %bcast_1 = stablehlo.broadcast_in_dim %cls_token, dims = [0, 1, 2] : (tensor<1x1x16xf32>) -> tensor<5x1x16xf32>
    %concatenate_2 = stablehlo.concatenate %bcast_1, %reshape_0, dim = 1 : (tensor<5x1x16xf32>, tensor<5x24x16xf32>) -> tensor<5x25x16xf32>
    %bcast_3 = stablehlo.broadcast_in_dim %pos_embed, dims = [0, 1, 2] : (tensor<1x25x16xf32>) -> tensor<5x25x16xf32>
    %add_4 = stablehlo.add %concatenate_2, %bcast_3 : tensor<5x25x16xf32>
    %blocks.0.norm1.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.norm1.reduce_1 = stablehlo.reduce(%add_4 init: %blocks.0.norm1.const_0) applies stablehlo.add across dimensions = [2] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<5x25xf32>
    %blocks.0.norm1.const_2 = stablehlo.constant dense<16.0> : tensor<5x25xf32>
    %blocks.0.norm1.div_3 = stablehlo.divide %blocks.0.norm1.reduce_1, %blocks.0.norm1.const_2 : tensor<5x25xf32>
    %blocks.0.norm1.negate_4 = stablehlo.negate %blocks.0.norm1.div_3 : tensor<5x25xf32>
    %blocks.0.norm1.bcast_5 = stablehlo.broadcast_in_dim %blocks.0.norm1.negate_4, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm1.add_6 = stablehlo.add %add_4, %blocks.0.norm1.bcast_5 : tensor<5x25x16xf32>
    %blocks.0.norm1.mul_7 = stablehlo.multiply %blocks.0.norm1.add_6, %blocks.0.norm1.add_6 : tensor<5x25x16xf32>
    %blocks.0.norm1.reduce_8 = stablehlo.reduce(%blocks.0.norm1.mul_7 init: %blocks.0.norm1.const_0) applies stablehlo.add across dimensions = [2] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<5x25xf32>
    %blocks.0.norm1.div_9 = stablehlo.divide %blocks.0.norm1.reduce_8, %blocks.0.norm1.const_2 : tensor<5x25xf32>
    %blocks.0.norm1.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x25xf32>
    %blocks.0.norm1.add_11 = stablehlo.add %blocks.0.norm1.div_9, %blocks.0.norm1.const_10 : tensor<5x25xf32>
    %blocks.0.norm1.rsqrt_12 = stablehlo.rsqrt %blocks.0.norm1.add_11 : tensor<5x25xf32>
    %blocks.0.norm1.bcast_13 = stablehlo.broadcast_in_dim %blocks.0.norm1.div_3, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm1.sub_14 = stablehlo.subtract %add_4, %blocks.0.norm1.bcast_13 : tensor<5x25x16xf32>
    %blocks.0.norm1.bcast_15 = stablehlo.broadcast_in_dim %blocks.0.norm1.rsqrt_12, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm1.mul_16 = stablehlo.multiply %blocks.0.norm1.sub_14, %blocks.0.norm1.bcast_15 : tensor<5x25x16xf32>
    %blocks.0.norm1.bcast_17 = stablehlo.broadcast_in_dim %blocks.0.norm1.weight, dims = [2] : (tensor<16xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm1.mul_18 = stablehlo.multiply %blocks.0.norm1.mul_16, %blocks.0.norm1.bcast_17 : tensor<5x25x16xf32>
    %blocks.0.norm1.bcast_19 = stablehlo.broadcast_in_dim %blocks.0.norm1.bias, dims = [2] : (tensor<16xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm1.out = stablehlo.add %blocks.0.norm1.mul_18, %blocks.0.norm1.bcast_19 : tensor<5x25x16xf32>
    %blocks.0.attn.qkv.reshape_0 = stablehlo.reshape %blocks.0.norm1.out : (tensor<5x25x16xf32>) -> tensor<125x16xf32>
    %blocks.0.attn.qkv.dot_1 = stablehlo.dot_general %blocks.0.attn.qkv.reshape_0, %blocks.0.attn.qkv.weight, contracting_dims = [1] x [1] : (tensor<125x16xf32>, tensor<48x16xf32>) -> tensor<125x48xf32>
    %blocks.0.attn.qkv.compare_2 = stablehlo.compare EQ, %blocks.0.attn.qkv.dot_1, %blocks.0.attn.qkv.dot_1 : (tensor<125x48xf32>, tensor<125x48xf32>) -> tensor<125x48xi1>
    %blocks.0.attn.qkv.const_3 = stablehlo.constant dense<0x7FC00000> : tensor<125x48xf32>
    %blocks.0.attn.qkv.select_4 = stablehlo.select %blocks.0.attn.qkv.compare_2, %blocks.0.attn.qkv.dot_1, %blocks.0.attn.qkv.const_3 : tensor<125x48xi1>, tensor<125x48xf32>
    %blocks.0.attn.qkv.reshape_5 = stablehlo.reshape %blocks.0.attn.qkv.select_4 : (tensor<125x48xf32>) -> tensor<5x25x48xf32>
    %blocks.0.attn.qkv.bcast_6 = stablehlo.broadcast_in_dim %blocks.0.attn.qkv.bias, dims = [2] : (tensor<48xf32>) -> tensor<5x25x48xf32>
    %blocks.0.attn.qkv.out = stablehlo.add %blocks.0.attn.qkv.reshape_5, %blocks.0.attn.qkv.bcast_6 : tensor<5x25x48xf32>
    %blocks.0.attn.reshape_0 = stablehlo.reshape %blocks.0.attn.qkv.out : (tensor<5x25x48xf32>) -> tensor<5x25x3x2x8xf32>
    %blocks.0.attn.slice_1 = stablehlo.slice %blocks.0.attn.reshape_0 [0:5, 0:25, 0:1, 0:2, 0:8] : (tensor<5x25x3x2x8xf32>) -> tensor<5x25x1x2x8xf32>
    %blocks.0.attn.reshape_2 = stablehlo.reshape %blocks.0.attn.slice_1 : (tensor<5x25x1x2x8xf32>) -> tensor<5x25x2x8xf32>
    %blocks.0.attn.slice_3 = stablehlo.slice %blocks.0.attn.reshape_0 [0:5, 0:25, 1:2, 0:2, 0:8] : (tensor<5x25x3x2x8xf32>) -> tensor<5x25x1x2x8xf32>
    %blocks.0.attn.reshape_4 = stablehlo.reshape %blocks.0.attn.slice_3 : (tensor<5x25x1x2x8xf32>) -> tensor<5x25x2x8xf32>
    %blocks.0.attn.slice_5 = stablehlo.slice %blocks.0.attn.reshape_0 [0:5, 0:25, 2:3, 0:2, 0:8] : (tensor<5x25x3x2x8xf32>) -> tensor<5x25x1x2x8xf32>
    %blocks.0.attn.reshape_6 = stablehlo.reshape %blocks.0.attn.slice_5 : (tensor<5x25x1x2x8xf32>) -> tensor<5x25x2x8xf32>
    %blocks.0.attn.const_7 = stablehlo.constant dense<0.35355338> : tensor<5x25x2x8xf32>
    %blocks.0.attn.mul_8 = stablehlo.multiply %blocks.0.attn.reshape_2, %blocks.0.attn.const_7 : tensor<5x25x2x8xf32>
    %blocks.0.attn.dot_9 = stablehlo.dot_general %blocks.0.attn.mul_8, %blocks.0.attn.reshape_4, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<5x25x2x8xf32>, tensor<5x25x2x8xf32>) -> tensor<5x2x25x25xf32>
    %blocks.0.attn.const_10 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.0.attn.reduce_11 = stablehlo.reduce(%blocks.0.attn.dot_9 init: %blocks.0.attn.const_10) applies stablehlo.maximum across dimensions = [3] : (tensor<5x2x25x25xf32>, tensor<f32>) -> tensor<5x2x25xf32>
    %blocks.0.attn.bcast_12 = stablehlo.broadcast_in_dim %blocks.0.attn.reduce_11, dims = [0, 1, 2] : (tensor<5x2x25xf32>) -> tensor<5x2x25x25xf32>
    %blocks.0.attn.sub_13 = stablehlo.subtract %blocks.0.attn.dot_9, %blocks.0.attn.bcast_12 : tensor<5x2x25x25xf32>
    %blocks.0.attn.exp_14 = stablehlo.exponential %blocks.0.attn.sub_13 : tensor<5x2x25x25xf32>
    %blocks.0.attn.const_15 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.attn.reduce_16 = stablehlo.reduce(%blocks.0.attn.exp_14 init: %blocks.0.attn.const_15) applies stablehlo.add across dimensions = [3] : (tensor<5x2x25x25xf32>, tensor<f32>) -> tensor<5x2x25xf32>
    %blocks.0.attn.const_17 = stablehlo.constant dense<1.0> : tensor<5x2x25xf32>
    %blocks.0.attn.div_18 = stablehlo.divide %blocks.0.attn.const_17, %blocks.0.attn.reduce_16 : tensor<5x2x25xf32>
    %blocks.0.attn.bcast_19 = stablehlo.broadcast_in_dim %blocks.0.attn.div_18, dims = [0, 1, 2] : (tensor<5x2x25xf32>) -> tensor<5x2x25x25xf32>
    %blocks.0.attn.mul_20 = stablehlo.multiply %blocks.0.attn.exp_14, %blocks.0.attn.bcast_19 : tensor<5x2x25x25xf32>
    %blocks.0.attn.dot_21 = stablehlo.dot_general %blocks.0.attn.mul_20, %blocks.0.attn.reshape_6, batching_dims = [0, 1] x [0, 2], contracting_dims = [3] x [1] : (tensor<5x2x25x25xf32>, tensor<5x25x2x8xf32>) -> tensor<5x2x25x8xf32>
    %blocks.0.attn.transpose_22 = stablehlo.transpose %blocks.0.attn.dot_21, dims = [0, 2, 1, 3] : (tensor<5x2x25x8xf32>) -> tensor<5x25x2x8xf32>
    %blocks.0.attn.reshape_23 = stablehlo.reshape %blocks.0.attn.transpose_22 : (tensor<5x25x2x8xf32>) -> tensor<5x25x16xf32>
    %blocks.0.attn.proj.reshape_0 = stablehlo.reshape %blocks.0.attn.reshape_23 : (tensor<5x25x16xf32>) -> tensor<125x16xf32>
    %blocks.0.attn.proj.dot_1 = stablehlo.dot_general %blocks.0.attn.proj.reshape_0, %blocks.0.attn.proj.weight, contracting_dims = [1] x [1] : (tensor<125x16xf32>, tensor<16x16xf32>) -> tensor<125x16xf32>
    %blocks.0.attn.proj.compare_2 = stablehlo.compare EQ, %blocks.0.attn.proj.dot_1, %blocks.0.attn.proj.dot_1 : (tensor<125x16xf32>, tensor<125x16xf32>) -> tensor<125x16xi1>
    %blocks.0.attn.proj.const_3 = stablehlo.constant dense<0x7FC00000> : tensor<125x16xf32>
    %blocks.0.attn.proj.select_4 = stablehlo.select %blocks.0.attn.proj.compare_2, %blocks.0.attn.proj.dot_1, %blocks.0.attn.proj.const_3 : tensor<125x16xi1>, tensor<125x16xf32>
    %blocks.0.attn.proj.reshape_5 = stablehlo.reshape %blocks.0.attn.proj.select_4 : (tensor<125x16xf32>) -> tensor<5x25x16xf32>
    %blocks.0.attn.proj.bcast_6 = stablehlo.broadcast_in_dim %blocks.0.attn.proj.bias, dims = [2] : (tensor<16xf32>) -> tensor<5x25x16xf32>
    %blocks.0.attn.proj.out = stablehlo.add %blocks.0.attn.proj.reshape_5, %blocks.0.attn.proj.bcast_6 : tensor<5x25x16xf32>
    %blocks.0.bcast_0 = stablehlo.broadcast_in_dim %blocks.0.drop_path1, dims = [0] : (tensor<5xf32>) -> tensor<5x25x16xf32>
    %blocks.0.mul_1 = stablehlo.multiply %blocks.0.attn.proj.out, %blocks.0.bcast_0 : tensor<5x25x16xf32>
    %blocks.0.add_2 = stablehlo.add %add_4, %blocks.0.mul_1 : tensor<5x25x16xf32>
    %blocks.0.norm2.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.norm2.reduce_1 = stablehlo.reduce(%blocks.0.add_2 init: %blocks.0.norm2.const_0) applies stablehlo.add across dimensions = [2] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<5x25xf32>
    %blocks.0.norm2.const_2 = stablehlo.constant dense<16.0> : tensor<5x25xf32>
    %blocks.0.norm2.div_3 = stablehlo.divide %blocks.0.norm2.reduce_1, %blocks.0.norm2.const_2 : tensor<5x25xf32>
    %blocks.0.norm2.negate_4 = stablehlo.negate %blocks.0.norm2.div_3 : tensor<5x25xf32>
    %blocks.0.norm2.bcast_5 = stablehlo.broadcast_in_dim %blocks.0.norm2.negate_4, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm2.add_6 = stablehlo.add %blocks.0.add_2, %blocks.0.norm2.bcast_5 : tensor<5x25x16xf32>
    %blocks.0.norm2.mul_7 = stablehlo.multiply %blocks.0.norm2.add_6, %blocks.0.norm2.add_6 : tensor<5x25x16xf32>
    %blocks.0.norm2.reduce_8 = stablehlo.reduce(%blocks.0.norm2.mul_7 init: %blocks.0.norm2.const_0) applies stablehlo.add across dimensions = [2] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<5x25xf32>
    %blocks.0.norm2.div_9 = stablehlo.divide %blocks.0.norm2.reduce_8, %blocks.0.norm2.const_2 : tensor<5x25xf32>
    %blocks.0.norm2.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x25xf32>
    %blocks.0.norm2.add_11 = stablehlo.add %blocks.0.norm2.div_9, %blocks.0.norm2.const_10 : tensor<5x25xf32>
    %blocks.0.norm2.rsqrt_12 = stablehlo.rsqrt %blocks.0.norm2.add_11 : tensor<5x25xf32>
    %blocks.0.norm2.bcast_13 = stablehlo.broadcast_in_dim %blocks.0.norm2.div_3, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm2.sub_14 = stablehlo.subtract %blocks.0.add_2, %blocks.0.norm2.bcast_13 : tensor<5x25x16xf32>
    %blocks.0.norm2.bcast_15 = stablehlo.broadcast_in_dim %blocks.0.norm2.rsqrt_12, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm2.mul_16 = stablehlo.multiply %blocks.0.norm2.sub_14, %blocks.0.norm2.bcast_15 : tensor<5x25x16xf32>
    %blocks.0.norm2.bcast_17 = stablehlo.broadcast_in_dim %blocks.0.norm2.weight, dims = [2] : (tensor<16xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm2.mul_18 = stablehlo.multiply %blocks.0.norm2.mul_16, %blocks.0.norm2.bcast_17 : tensor<5x25x16xf32>
    %blocks.0.norm2.bcast_19 = stablehlo.broadcast_in_dim %blocks.0.norm2.bias, dims = [2] : (tensor<16xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm2.out = stablehlo.add %blocks.0.norm2.mul_18, %blocks.0.norm2.bcast_19 : tensor<5x25x16xf32>
    %blocks.0.mlp.fc1.reshape_0 = stablehlo.reshape %blocks.0.norm2.out : (tensor<5x25x16xf32>) -> tensor<125x16xf32>
    %blocks.0.mlp.fc1.dot_1 = stablehlo.dot_general %blocks.0.mlp.fc1.reshape_0, %blocks.0.mlp.fc1.weight, contracting_dims = [1] x [1] : (tensor<125x16xf32>, tensor<64x16xf32>) -> tensor<125x64xf32>
    %blocks.0.mlp.fc1.compare_2 = stablehlo.compare EQ, %blocks.0.mlp.fc1.dot_1, %blocks.0.mlp.fc1.dot_1 : (tensor<125x64xf32>, tensor<125x64xf32>) -> tensor<125x64xi1>
    %blocks.0.mlp.fc1.const_3 = stablehlo.constant dense<0x7FC00000> : tensor<125x64xf32>
    %blocks.0.mlp.fc1.select_4 = stablehlo.select %blocks.0.mlp.fc1.compare_2, %blocks.0.mlp.fc1.dot_1, %blocks.0.mlp.fc1.const_3 : tensor<125x64xi1>, tensor<125x64xf32>
    %blocks.0.mlp.fc1.reshape_5 = stablehlo.reshape %blocks.0.mlp.fc1.select_4 : (tensor<125x64xf32>) -> tensor<5x25x64xf32>
    %blocks.0.mlp.fc1.bcast_6 = stablehlo.broadcast_in_dim %blocks.0.mlp.fc1.bias, dims = [2] : (tensor<64xf32>) -> tensor<5x25x64xf32>
    %blocks.0.mlp.fc1.out = stablehlo.add %blocks.0.mlp.fc1.reshape_5, %blocks.0.mlp.fc1.bcast_6 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_1 = stablehlo.multiply %blocks.0.mlp.fc1.out, %blocks.0.mlp.act.const_0 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_2 = stablehlo.multiply %blocks.0.mlp.act.mul_1, %blocks.0.mlp.act.mul_1 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_4 = stablehlo.multiply %blocks.0.mlp.act.const_3, %blocks.0.mlp.act.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.add_6 = stablehlo.add %blocks.0.mlp.act.mul_4, %blocks.0.mlp.act.const_5 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_7 = stablehlo.multiply %blocks.0.mlp.act.add_6, %blocks.0.mlp.act.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.add_9 = stablehlo.add %blocks.0.mlp.act.mul_7, %blocks.0.mlp.act.const_8 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_10 = stablehlo.multiply %blocks.0.mlp.act.add_9, %blocks.0.mlp.act.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.add_12 = stablehlo.add %blocks.0.mlp.act.mul_10, %blocks.0.mlp.act.const_11 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_13 = stablehlo.multiply %blocks.0.mlp.act.add_12, %blocks.0.mlp.act.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.add_15 = stablehlo.add %blocks.0.mlp.act.mul_13, %blocks.0.mlp.act.const_14 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_16 = stablehlo.multiply %blocks.0.mlp.act.add_15, %blocks.0.mlp.act.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.add_18 = stablehlo.add %blocks.0.mlp.act.mul_16, %blocks.0.mlp.act.const_17 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_19 = stablehlo.multiply %blocks.0.mlp.act.mul_1, %blocks.0.mlp.act.add_18 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_21 = stablehlo.multiply %blocks.0.mlp.act.const_20, %blocks.0.mlp.act.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.add_23 = stablehlo.add %blocks.0.mlp.act.mul_21, %blocks.0.mlp.act.const_22 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_24 = stablehlo.multiply %blocks.0.mlp.act.add_23, %blocks.0.mlp.act.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.add_26 = stablehlo.add %blocks.0.mlp.act.mul_24, %blocks.0.mlp.act.const_25 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_27 = stablehlo.multiply %blocks.0.mlp.act.add_26, %blocks.0.mlp.act.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.add_29 = stablehlo.add %blocks.0.mlp.act.mul_27, %blocks.0.mlp.act.const_28 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_30 = stablehlo.multiply %blocks.0.mlp.act.add_29, %blocks.0.mlp.act.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.add_32 = stablehlo.add %blocks.0.mlp.act.mul_30, %blocks.0.mlp.act.const_31 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_33 = stablehlo.multiply %blocks.0.mlp.act.add_32, %blocks.0.mlp.act.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_34 = stablehlo.constant dense<1.0> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.add_35 = stablehlo.add %blocks.0.mlp.act.mul_33, %blocks.0.mlp.act.const_34 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.div_36 = stablehlo.divide %blocks.0.mlp.act.mul_19, %blocks.0.mlp.act.add_35 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_37 = stablehlo.constant dense<-1.0> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_38 = stablehlo.constant dense<0.0> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.compare_39 = stablehlo.compare LT, %blocks.0.mlp.act.mul_1, %blocks.0.mlp.act.const_38 : (tensor<5x25x64xf32>, tensor<5x25x64xf32>) -> tensor<5x25x64xi1>
    %blocks.0.mlp.act.select_40 = stablehlo.select %blocks.0.mlp.act.compare_39, %blocks.0.mlp.act.const_37, %blocks.0.mlp.act.const_34 : tensor<5x25x64xi1>, tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_41 = stablehlo.constant dense<15.3664> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.compare_42 = stablehlo.compare GE, %blocks.0.mlp.act.mul_2, %blocks.0.mlp.act.const_41 : (tensor<5x25x64xf32>, tensor<5x25x64xf32>) -> tensor<5x25x64xi1>
    %blocks.0.mlp.act.select_43 = stablehlo.select %blocks.0.mlp.act.compare_42, %blocks.0.mlp.act.select_40, %blocks.0.mlp.act.div_36 : tensor<5x25x64xi1>, tensor<5x25x64xf32>
    %blocks.0.mlp.act.const_44 = stablehlo.constant dense<0.5> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.mul_45 = stablehlo.multiply %blocks.0.mlp.act.select_43, %blocks.0.mlp.act.const_44 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.add_46 = stablehlo.add %blocks.0.mlp.act.mul_45, %blocks.0.mlp.act.const_44 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.out = stablehlo.multiply %blocks.0.mlp.fc1.out, %blocks.0.mlp.act.add_46 : tensor<5x25x64xf32>
    %blocks.0.mlp.fc2.reshape_0 = stablehlo.reshape %blocks.0.mlp.act.out : (tensor<5x25x64xf32>) -> tensor<125x64xf32>
    %blocks.0.mlp.fc2.dot_1 = stablehlo.dot_general %blocks.0.mlp.fc2.reshape_0, %blocks.0.mlp.fc2.weight, contracting_dims = [1] x [1] : (tensor<125x64xf32>, tensor<16x64xf32>) -> tensor<125x16xf32>
    %blocks.0.mlp.fc2.reshape_2 = stablehlo.reshape %blocks.0.mlp.fc2.dot_1 : (tensor<125x16xf32>) -> tensor<5x25x16xf32>
    %blocks.0.mlp.fc2.bcast_3 = stablehlo.broadcast_in_dim %blocks.0.mlp.fc2.bias, dims = [2] : (tensor<16xf32>) -> tensor<5x25x16xf32>
    %blocks.0.mlp.fc2.out = stablehlo.add %blocks.0.mlp.fc2.reshape_2, %blocks.0.mlp.fc2.bcast_3 : tensor<5x25x16xf32>
    %blocks.0.bcast_3 = stablehlo.broadcast_in_dim %blocks.0.drop_path2, dims = [0] : (tensor<5xf32>) -> tensor<5x25x16xf32>
    %blocks.0.mul_4 = stablehlo.multiply %blocks.0.mlp.fc2.out, %blocks.0.bcast_3 : tensor<5x25x16xf32>
    %blocks.0.out = stablehlo.add %blocks.0.add_2, %blocks.0.mul_4 : tensor<5x25x16xf32>
    %blocks.1.norm1.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.norm1.reduce_1 = stablehlo.reduce(%blocks.0.out init: %blocks.1.norm1.const_0) applies stablehlo.add across dimensions = [2] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<5x25xf32>
    %blocks.1.norm1.const_2 = stablehlo.constant dense<16.0> : tensor<5x25xf32>
    %blocks.1.norm1.div_3 = stablehlo.divide %blocks.1.norm1.reduce_1, %blocks.1.norm1.const_2 : tensor<5x25xf32>
    %blocks.1.norm1.negate_4 = stablehlo.negate %blocks.1.norm1.div_3 : tensor<5x25xf32>
    %blocks.1.norm1.bcast_5 = stablehlo.broadcast_in_dim %blocks.1.norm1.negate_4, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.1.norm1.add_6 = stablehlo.add %blocks.0.out, %blocks.1.norm1.bcast_5 : tensor<5x25x16xf32>
    %blocks.1.norm1.mul_7 = stablehlo.multiply %blocks.1.norm1.add_6, %blocks.1.norm1.add_6 : tensor<5x25x16xf32>
    %blocks.1.norm1.reduce_8 = stablehlo.reduce(%blocks.1.norm1.mul_7 init: %blocks.1.norm1.const_0) applies stablehlo.add across dimensions = [2] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<5x25xf32>
    %blocks.1.norm1.div_9 = stablehlo.divide %blocks.1.norm1.reduce_8, %blocks.1.norm1.const_2 : tensor<5x25xf32>
    %blocks.1.norm1.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x25xf32>
    %blocks.1.norm1.add_11 = stablehlo.add %blocks.1.norm1.div_9, %blocks.1.norm1.const_10 : tensor<5x25xf32>
    %blocks.1.norm1.rsqrt_12 = stablehlo.rsqrt %blocks.1.norm1.add_11 : tensor<5x25xf32>
    %blocks.1.norm1.bcast_13 = stablehlo.broadcast_in_dim %blocks.1.norm1.div_3, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.1.norm1.sub_14 = stablehlo.subtract %blocks.0.out, %blocks.1.norm1.bcast_13 : tensor<5x25x16xf32>
    %blocks.1.norm1.bcast_15 = stablehlo.broadcast_in_dim %blocks.1.norm1.rsqrt_12, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.1.norm1.mul_16 = stablehlo.multiply %blocks.1.norm1.sub_14, %blocks.1.norm1.bcast_15 : tensor<5x25x16xf32>
    %blocks.1.norm1.bcast_17 = stablehlo.broadcast_in_dim %blocks.1.norm1.weight, dims = [2] : (tensor<16xf32>) -> tensor<5x25x16xf32>
    %blocks.1.norm1.mul_18 = stablehlo.multiply %blocks.1.norm1.mul_16, %blocks.1.norm1.bcast_17 : tensor<5x25x16xf32>
    %blocks.1.norm1.bcast_19 = stablehlo.broadcast_in_dim %blocks.1.norm1.bias, dims = [2] : (tensor<16xf32>) -> tensor<5x25x16xf32>
    %blocks.1.norm1.out = stablehlo.add %blocks.1.norm1.mul_18, %blocks.1.norm1.bcast_19 : tensor<5x25x16xf32>
    %blocks.1.attn.qkv.slice_0 = stablehlo.slice %blocks.1.norm1.out [0:5, 0:1, 0:16] : (tensor<5x25x16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.attn.qkv.slice_1 = stablehlo.slice %blocks.1.attn.qkv.weight [0:16, 0:16] : (tensor<48x16xf32>) -> tensor<16x16xf32>
    %blocks.1.attn.qkv.reshape_2 = stablehlo.reshape %blocks.1.attn.qkv.slice_0 : (tensor<5x1x16xf32>) -> tensor<5x16xf32>
    %blocks.1.attn.qkv.dot_3 = stablehlo.dot_general %blocks.1.attn.qkv.reshape_2, %blocks.1.attn.qkv.slice_1, contracting_dims = [1] x [1] : (tensor<5x16xf32>, tensor<16x16xf32>) -> tensor<5x16xf32>
    %blocks.1.attn.qkv.compare_4 = stablehlo.compare EQ, %blocks.1.attn.qkv.dot_3, %blocks.1.attn.qkv.dot_3 : (tensor<5x16xf32>, tensor<5x16xf32>) -> tensor<5x16xi1>
    %blocks.1.attn.qkv.const_5 = stablehlo.constant dense<0x7FC00000> : tensor<5x16xf32>
    %blocks.1.attn.qkv.select_6 = stablehlo.select %blocks.1.attn.qkv.compare_4, %blocks.1.attn.qkv.dot_3, %blocks.1.attn.qkv.const_5 : tensor<5x16xi1>, tensor<5x16xf32>
    %blocks.1.attn.qkv.reshape_7 = stablehlo.reshape %blocks.1.attn.qkv.select_6 : (tensor<5x16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.attn.qkv.slice_8 = stablehlo.slice %blocks.1.attn.qkv.weight [16:32, 0:16] : (tensor<48x16xf32>) -> tensor<16x16xf32>
    %blocks.1.attn.qkv.reshape_9 = stablehlo.reshape %blocks.1.norm1.out : (tensor<5x25x16xf32>) -> tensor<125x16xf32>
    %blocks.1.attn.qkv.dot_10 = stablehlo.dot_general %blocks.1.attn.qkv.reshape_9, %blocks.1.attn.qkv.slice_8, contracting_dims = [1] x [1] : (tensor<125x16xf32>, tensor<16x16xf32>) -> tensor<125x16xf32>
    %blocks.1.attn.qkv.compare_11 = stablehlo.compare EQ, %blocks.1.attn.qkv.dot_10, %blocks.1.attn.qkv.dot_10 : (tensor<125x16xf32>, tensor<125x16xf32>) -> tensor<125x16xi1>
    %blocks.1.attn.qkv.const_12 = stablehlo.constant dense<0x7FC00000> : tensor<125x16xf32>
    %blocks.1.attn.qkv.select_13 = stablehlo.select %blocks.1.attn.qkv.compare_11, %blocks.1.attn.qkv.dot_10, %blocks.1.attn.qkv.const_12 : tensor<125x16xi1>, tensor<125x16xf32>
    %blocks.1.attn.qkv.reshape_14 = stablehlo.reshape %blocks.1.attn.qkv.select_13 : (tensor<125x16xf32>) -> tensor<5x25x16xf32>
    %blocks.1.attn.qkv.slice_15 = stablehlo.slice %blocks.1.attn.qkv.weight [32:48, 0:16] : (tensor<48x16xf32>) -> tensor<16x16xf32>
    %blocks.1.attn.qkv.dot_16 = stablehlo.dot_general %blocks.1.attn.qkv.reshape_9, %blocks.1.attn.qkv.slice_15, contracting_dims = [1] x [1] : (tensor<125x16xf32>, tensor<16x16xf32>) -> tensor<125x16xf32>
    %blocks.1.attn.qkv.compare_17 = stablehlo.compare EQ, %blocks.1.attn.qkv.dot_16, %blocks.1.attn.qkv.dot_16 : (tensor<125x16xf32>, tensor<125x16xf32>) -> tensor<125x16xi1>
    %blocks.1.attn.qkv.select_18 = stablehlo.select %blocks.1.attn.qkv.compare_17, %blocks.1.attn.qkv.dot_16, %blocks.1.attn.qkv.const_12 : tensor<125x16xi1>, tensor<125x16xf32>
    %blocks.1.attn.qkv.reshape_19 = stablehlo.reshape %blocks.1.attn.qkv.select_18 : (tensor<125x16xf32>) -> tensor<5x25x16xf32>
    %blocks.1.attn.qkv.slice_20 = stablehlo.slice %blocks.1.attn.qkv.bias [0:16] : (tensor<48xf32>) -> tensor<16xf32>
    %blocks.1.attn.qkv.bcast_21 = stablehlo.broadcast_in_dim %blocks.1.attn.qkv.slice_20, dims = [2] : (tensor<16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.attn.qkv.slice_22 = stablehlo.slice %blocks.1.attn.qkv.bias [16:32] : (tensor<48xf32>) -> tensor<16xf32>
    %blocks.1.attn.qkv.bcast_23 = stablehlo.broadcast_in_dim %blocks.1.attn.qkv.slice_22, dims = [2] : (tensor<16xf32>) -> tensor<5x25x16xf32>
    %blocks.1.attn.qkv.slice_24 = stablehlo.slice %blocks.1.attn.qkv.bias [32:48] : (tensor<48xf32>) -> tensor<16xf32>
    %blocks.1.attn.qkv.bcast_25 = stablehlo.broadcast_in_dim %blocks.1.attn.qkv.slice_24, dims = [2] : (tensor<16xf32>) -> tensor<5x25x16xf32>
    %blocks.1.attn.qkv.out_part0 = stablehlo.add %blocks.1.attn.qkv.reshape_7, %blocks.1.attn.qkv.bcast_21 : tensor<5x1x16xf32>
    %blocks.1.attn.qkv.out_part1 = stablehlo.add %blocks.1.attn.qkv.reshape_14, %blocks.1.attn.qkv.bcast_23 : tensor<5x25x16xf32>
    %blocks.1.attn.qkv.out_part2 = stablehlo.add %blocks.1.attn.qkv.reshape_19, %blocks.1.attn.qkv.bcast_25 : tensor<5x25x16xf32>
    %blocks.1.attn.reshape_0 = stablehlo.reshape %blocks.1.attn.qkv.out_part0 : (tensor<5x1x16xf32>) -> tensor<5x1x2x8xf32>
    %blocks.1.attn.reshape_1 = stablehlo.reshape %blocks.1.attn.qkv.out_part1 : (tensor<5x25x16xf32>) -> tensor<5x25x2x8xf32>
    %blocks.1.attn.reshape_2 = stablehlo.reshape %blocks.1.attn.qkv.out_part2 : (tensor<5x25x16xf32>) -> tensor<5x25x2x8xf32>
    %blocks.1.attn.const_3 = stablehlo.constant dense<0.35355338> : tensor<5x1x2x8xf32>
    %blocks.1.attn.mul_4 = stablehlo.multiply %blocks.1.attn.reshape_0, %blocks.1.attn.const_3 : tensor<5x1x2x8xf32>
    %blocks.1.attn.dot_5 = stablehlo.dot_general %blocks.1.attn.mul_4, %blocks.1.attn.reshape_1, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<5x1x2x8xf32>, tensor<5x25x2x8xf32>) -> tensor<5x2x1x25xf32>
    %blocks.1.attn.const_6 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.1.attn.reduce_7 = stablehlo.reduce(%blocks.1.attn.dot_5 init: %blocks.1.attn.const_6) applies stablehlo.maximum across dimensions = [3] : (tensor<5x2x1x25xf32>, tensor<f32>) -> tensor<5x2x1xf32>
    %blocks.1.attn.bcast_8 = stablehlo.broadcast_in_dim %blocks.1.attn.reduce_7, dims = [0, 1, 2] : (tensor<5x2x1xf32>) -> tensor<5x2x1x25xf32>
    %blocks.1.attn.sub_9 = stablehlo.subtract %blocks.1.attn.dot_5, %blocks.1.attn.bcast_8 : tensor<5x2x1x25xf32>
    %blocks.1.attn.exp_10 = stablehlo.exponential %blocks.1.attn.sub_9 : tensor<5x2x1x25xf32>
    %blocks.1.attn.const_11 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.attn.reduce_12 = stablehlo.reduce(%blocks.1.attn.exp_10 init: %blocks.1.attn.const_11) applies stablehlo.add across dimensions = [3] : (tensor<5x2x1x25xf32>, tensor<f32>) -> tensor<5x2x1xf32>
    %blocks.1.attn.const_13 = stablehlo.constant dense<1.0> : tensor<5x2x1xf32>
    %blocks.1.attn.div_14 = stablehlo.divide %blocks.1.attn.const_13, %blocks.1.attn.reduce_12 : tensor<5x2x1xf32>
    %blocks.1.attn.bcast_15 = stablehlo.broadcast_in_dim %blocks.1.attn.div_14, dims = [0, 1, 2] : (tensor<5x2x1xf32>) -> tensor<5x2x1x25xf32>
    %blocks.1.attn.mul_16 = stablehlo.multiply %blocks.1.attn.exp_10, %blocks.1.attn.bcast_15 : tensor<5x2x1x25xf32>
    %blocks.1.attn.dot_17 = stablehlo.dot_general %blocks.1.attn.mul_16, %blocks.1.attn.reshape_2, batching_dims = [0, 1] x [0, 2], contracting_dims = [3] x [1] : (tensor<5x2x1x25xf32>, tensor<5x25x2x8xf32>) -> tensor<5x2x1x8xf32>
    %blocks.1.attn.transpose_18 = stablehlo.transpose %blocks.1.attn.dot_17, dims = [0, 2, 1, 3] : (tensor<5x2x1x8xf32>) -> tensor<5x1x2x8xf32>
    %blocks.1.attn.reshape_19 = stablehlo.reshape %blocks.1.attn.transpose_18 : (tensor<5x1x2x8xf32>) -> tensor<5x1x16xf32>
    %blocks.1.attn.proj.reshape_0 = stablehlo.reshape %blocks.1.attn.reshape_19 : (tensor<5x1x16xf32>) -> tensor<5x16xf32>
    %blocks.1.attn.proj.dot_1 = stablehlo.dot_general %blocks.1.attn.proj.reshape_0, %blocks.1.attn.proj.weight, contracting_dims = [1] x [1] : (tensor<5x16xf32>, tensor<16x16xf32>) -> tensor<5x16xf32>
    %blocks.1.attn.proj.compare_2 = stablehlo.compare EQ, %blocks.1.attn.proj.dot_1, %blocks.1.attn.proj.dot_1 : (tensor<5x16xf32>, tensor<5x16xf32>) -> tensor<5x16xi1>
    %blocks.1.attn.proj.const_3 = stablehlo.constant dense<0x7FC00000> : tensor<5x16xf32>
    %blocks.1.attn.proj.select_4 = stablehlo.select %blocks.1.attn.proj.compare_2, %blocks.1.attn.proj.dot_1, %blocks.1.attn.proj.const_3 : tensor<5x16xi1>, tensor<5x16xf32>
    %blocks.1.attn.proj.reshape_5 = stablehlo.reshape %blocks.1.attn.proj.select_4 : (tensor<5x16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.attn.proj.bcast_6 = stablehlo.broadcast_in_dim %blocks.1.attn.proj.bias, dims = [2] : (tensor<16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.attn.proj.out = stablehlo.add %blocks.1.attn.proj.reshape_5, %blocks.1.attn.proj.bcast_6 : tensor<5x1x16xf32>
    %blocks.1.bcast_0 = stablehlo.broadcast_in_dim %blocks.1.drop_path1, dims = [0] : (tensor<5xf32>) -> tensor<5x1x16xf32>
    %blocks.1.mul_1 = stablehlo.multiply %blocks.1.attn.proj.out, %blocks.1.bcast_0 : tensor<5x1x16xf32>
    %blocks.1.slice_2 = stablehlo.slice %blocks.0.out [0:5, 0:1, 0:16] : (tensor<5x25x16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.add_3 = stablehlo.add %blocks.1.slice_2, %blocks.1.mul_1 : tensor<5x1x16xf32>
    %blocks.1.norm2.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.norm2.reduce_1 = stablehlo.reduce(%blocks.1.add_3 init: %blocks.1.norm2.const_0) applies stablehlo.add across dimensions = [2] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<5x1xf32>
    %blocks.1.norm2.const_2 = stablehlo.constant dense<16.0> : tensor<5x1xf32>
    %blocks.1.norm2.div_3 = stablehlo.divide %blocks.1.norm2.reduce_1, %blocks.1.norm2.const_2 : tensor<5x1xf32>
    %blocks.1.norm2.negate_4 = stablehlo.negate %blocks.1.norm2.div_3 : tensor<5x1xf32>
    %blocks.1.norm2.bcast_5 = stablehlo.broadcast_in_dim %blocks.1.norm2.negate_4, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %blocks.1.norm2.add_6 = stablehlo.add %blocks.1.add_3, %blocks.1.norm2.bcast_5 : tensor<5x1x16xf32>
    %blocks.1.norm2.mul_7 = stablehlo.multiply %blocks.1.norm2.add_6, %blocks.1.norm2.add_6 : tensor<5x1x16xf32>
    %blocks.1.norm2.reduce_8 = stablehlo.reduce(%blocks.1.norm2.mul_7 init: %blocks.1.norm2.const_0) applies stablehlo.add across dimensions = [2] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<5x1xf32>
    %blocks.1.norm2.div_9 = stablehlo.divide %blocks.1.norm2.reduce_8, %blocks.1.norm2.const_2 : tensor<5x1xf32>
    %blocks.1.norm2.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x1xf32>
    %blocks.1.norm2.add_11 = stablehlo.add %blocks.1.norm2.div_9, %blocks.1.norm2.const_10 : tensor<5x1xf32>
    %blocks.1.norm2.rsqrt_12 = stablehlo.rsqrt %blocks.1.norm2.add_11 : tensor<5x1xf32>
    %blocks.1.norm2.bcast_13 = stablehlo.broadcast_in_dim %blocks.1.norm2.div_3, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %blocks.1.norm2.sub_14 = stablehlo.subtract %blocks.1.add_3, %blocks.1.norm2.bcast_13 : tensor<5x1x16xf32>
    %blocks.1.norm2.bcast_15 = stablehlo.broadcast_in_dim %blocks.1.norm2.rsqrt_12, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %blocks.1.norm2.mul_16 = stablehlo.multiply %blocks.1.norm2.sub_14, %blocks.1.norm2.bcast_15 : tensor<5x1x16xf32>
    %blocks.1.norm2.bcast_17 = stablehlo.broadcast_in_dim %blocks.1.norm2.weight, dims = [2] : (tensor<16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.norm2.mul_18 = stablehlo.multiply %blocks.1.norm2.mul_16, %blocks.1.norm2.bcast_17 : tensor<5x1x16xf32>
    %blocks.1.norm2.bcast_19 = stablehlo.broadcast_in_dim %blocks.1.norm2.bias, dims = [2] : (tensor<16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.norm2.out = stablehlo.add %blocks.1.norm2.mul_18, %blocks.1.norm2.bcast_19 : tensor<5x1x16xf32>
    %blocks.1.mlp.fc1.reshape_0 = stablehlo.reshape %blocks.1.norm2.out : (tensor<5x1x16xf32>) -> tensor<5x16xf32>
    %blocks.1.mlp.fc1.dot_1 = stablehlo.dot_general %blocks.1.mlp.fc1.reshape_0, %blocks.1.mlp.fc1.weight, contracting_dims = [1] x [1] : (tensor<5x16xf32>, tensor<64x16xf32>) -> tensor<5x64xf32>
    %blocks.1.mlp.fc1.compare_2 = stablehlo.compare EQ, %blocks.1.mlp.fc1.dot_1, %blocks.1.mlp.fc1.dot_1 : (tensor<5x64xf32>, tensor<5x64xf32>) -> tensor<5x64xi1>
    %blocks.1.mlp.fc1.const_3 = stablehlo.constant dense<0x7FC00000> : tensor<5x64xf32>
    %blocks.1.mlp.fc1.select_4 = stablehlo.select %blocks.1.mlp.fc1.compare_2, %blocks.1.mlp.fc1.dot_1, %blocks.1.mlp.fc1.const_3 : tensor<5x64xi1>, tensor<5x64xf32>
    %blocks.1.mlp.fc1.reshape_5 = stablehlo.reshape %blocks.1.mlp.fc1.select_4 : (tensor<5x64xf32>) -> tensor<5x1x64xf32>
    %blocks.1.mlp.fc1.bcast_6 = stablehlo.broadcast_in_dim %blocks.1.mlp.fc1.bias, dims = [2] : (tensor<64xf32>) -> tensor<5x1x64xf32>
    %blocks.1.mlp.fc1.out = stablehlo.add %blocks.1.mlp.fc1.reshape_5, %blocks.1.mlp.fc1.bcast_6 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_1 = stablehlo.multiply %blocks.1.mlp.fc1.out, %blocks.1.mlp.act.const_0 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_2 = stablehlo.multiply %blocks.1.mlp.act.mul_1, %blocks.1.mlp.act.mul_1 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_4 = stablehlo.multiply %blocks.1.mlp.act.const_3, %blocks.1.mlp.act.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.add_6 = stablehlo.add %blocks.1.mlp.act.mul_4, %blocks.1.mlp.act.const_5 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_7 = stablehlo.multiply %blocks.1.mlp.act.add_6, %blocks.1.mlp.act.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.add_9 = stablehlo.add %blocks.1.mlp.act.mul_7, %blocks.1.mlp.act.const_8 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_10 = stablehlo.multiply %blocks.1.mlp.act.add_9, %blocks.1.mlp.act.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.add_12 = stablehlo.add %blocks.1.mlp.act.mul_10, %blocks.1.mlp.act.const_11 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_13 = stablehlo.multiply %blocks.1.mlp.act.add_12, %blocks.1.mlp.act.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.add_15 = stablehlo.add %blocks.1.mlp.act.mul_13, %blocks.1.mlp.act.const_14 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_16 = stablehlo.multiply %blocks.1.mlp.act.add_15, %blocks.1.mlp.act.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.add_18 = stablehlo.add %blocks.1.mlp.act.mul_16, %blocks.1.mlp.act.const_17 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_19 = stablehlo.multiply %blocks.1.mlp.act.mul_1, %blocks.1.mlp.act.add_18 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_21 = stablehlo.multiply %blocks.1.mlp.act.const_20, %blocks.1.mlp.act.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.add_23 = stablehlo.add %blocks.1.mlp.act.mul_21, %blocks.1.mlp.act.const_22 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_24 = stablehlo.multiply %blocks.1.mlp.act.add_23, %blocks.1.mlp.act.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.add_26 = stablehlo.add %blocks.1.mlp.act.mul_24, %blocks.1.mlp.act.const_25 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_27 = stablehlo.multiply %blocks.1.mlp.act.add_26, %blocks.1.mlp.act.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.add_29 = stablehlo.add %blocks.1.mlp.act.mul_27, %blocks.1.mlp.act.const_28 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_30 = stablehlo.multiply %blocks.1.mlp.act.add_29, %blocks.1.mlp.act.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.add_32 = stablehlo.add %blocks.1.mlp.act.mul_30, %blocks.1.mlp.act.const_31 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_33 = stablehlo.multiply %blocks.1.mlp.act.add_32, %blocks.1.mlp.act.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_34 = stablehlo.constant dense<1.0> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.add_35 = stablehlo.add %blocks.1.mlp.act.mul_33, %blocks.1.mlp.act.const_34 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.div_36 = stablehlo.divide %blocks.1.mlp.act.mul_19, %blocks.1.mlp.act.add_35 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_37 = stablehlo.constant dense<-1.0> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_38 = stablehlo.constant dense<0.0> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.compare_39 = stablehlo.compare LT, %blocks.1.mlp.act.mul_1, %blocks.1.mlp.act.const_38 : (tensor<5x1x64xf32>, tensor<5x1x64xf32>) -> tensor<5x1x64xi1>
    %blocks.1.mlp.act.select_40 = stablehlo.select %blocks.1.mlp.act.compare_39, %blocks.1.mlp.act.const_37, %blocks.1.mlp.act.const_34 : tensor<5x1x64xi1>, tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_41 = stablehlo.constant dense<15.3664> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.compare_42 = stablehlo.compare GE, %blocks.1.mlp.act.mul_2, %blocks.1.mlp.act.const_41 : (tensor<5x1x64xf32>, tensor<5x1x64xf32>) -> tensor<5x1x64xi1>
    %blocks.1.mlp.act.select_43 = stablehlo.select %blocks.1.mlp.act.compare_42, %blocks.1.mlp.act.select_40, %blocks.1.mlp.act.div_36 : tensor<5x1x64xi1>, tensor<5x1x64xf32>
    %blocks.1.mlp.act.const_44 = stablehlo.constant dense<0.5> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.mul_45 = stablehlo.multiply %blocks.1.mlp.act.select_43, %blocks.1.mlp.act.const_44 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.add_46 = stablehlo.add %blocks.1.mlp.act.mul_45, %blocks.1.mlp.act.const_44 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.out = stablehlo.multiply %blocks.1.mlp.fc1.out, %blocks.1.mlp.act.add_46 : tensor<5x1x64xf32>
    %blocks.1.mlp.fc2.reshape_0 = stablehlo.reshape %blocks.1.mlp.act.out : (tensor<5x1x64xf32>) -> tensor<5x64xf32>
    %blocks.1.mlp.fc2.dot_1 = stablehlo.dot_general %blocks.1.mlp.fc2.reshape_0, %blocks.1.mlp.fc2.weight, contracting_dims = [1] x [1] : (tensor<5x64xf32>, tensor<16x64xf32>) -> tensor<5x16xf32>
    %blocks.1.mlp.fc2.reshape_2 = stablehlo.reshape %blocks.1.mlp.fc2.dot_1 : (tensor<5x16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.mlp.fc2.bcast_3 = stablehlo.broadcast_in_dim %blocks.1.mlp.fc2.bias, dims = [2] : (tensor<16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.mlp.fc2.out = stablehlo.add %blocks.1.mlp.fc2.reshape_2, %blocks.1.mlp.fc2.bcast_3 : tensor<5x1x16xf32>
    %blocks.1.bcast_4 = stablehlo.broadcast_in_dim %blocks.1.drop_path2, dims = [0] : (tensor<5xf32>) -> tensor<5x1x16xf32>
    %blocks.1.mul_5 = stablehlo.multiply %blocks.1.mlp.fc2.out, %blocks.1.bcast_4 : tensor<5x1x16xf32>
    %blocks.1.out = stablehlo.add %blocks.1.add_3, %blocks.1.mul_5 : tensor<5x1x16xf32>
    %norm.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %norm.reduce_1 = stablehlo.reduce(%blocks.1.out init: %norm.const_0) applies stablehlo.add across dimensions = [2] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<5x1xf32>
    %norm.const_2 = stablehlo.constant dense<16.0> : tensor<5x1xf32>
    %norm.div_3 = stablehlo.divide %norm.reduce_1, %norm.const_2 : tensor<5x1xf32>
    %norm.negate_4 = stablehlo.negate %norm.div_3 : tensor<5x1xf32>
    %norm.bcast_5 = stablehlo.broadcast_in_dim %norm.negate_4, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %norm.add_6 = stablehlo.add %blocks.1.out, %norm.bcast_5 : tensor<5x1x16xf32>
    %norm.mul_7 = stablehlo.multiply %norm.add_6, %norm.add_6 : tensor<5x1x16xf32>
    %norm.reduce_8 = stablehlo.reduce(%norm.mul_7 init: %norm.const_0) applies stablehlo.add across dimensions = [2] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<5x1xf32>
    %norm.div_9 = stablehlo.divide %norm.reduce_8, %norm.const_2 : tensor<5x1xf32>
    %norm.const_10 = stablehlo.constant dense<1.0e-6> : tensor<5x1xf32>
    %norm.add_11 = stablehlo.add %norm.div_9, %norm.const_10 : tensor<5x1xf32>
    %norm.rsqrt_12 = stablehlo.rsqrt %norm.add_11 : tensor<5x1xf32>
    %norm.bcast_13 = stablehlo.broadcast_in_dim %norm.div_3, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %norm.sub_14 = stablehlo.subtract %blocks.1.out, %norm.bcast_13 : tensor<5x1x16xf32>
    %norm.bcast_15 = stablehlo.broadcast_in_dim %norm.rsqrt_12, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %norm.mul_16 = stablehlo.multiply %norm.sub_14, %norm.bcast_15 : tensor<5x1x16xf32>
    %norm.bcast_17 = stablehlo.broadcast_in_dim %norm.weight, dims = [2] : (tensor<16xf32>) -> tensor<5x1x16xf32>
    %norm.mul_18 = stablehlo.multiply %norm.mul_16, %norm.bcast_17 : tensor<5x1x16xf32>
    %norm.bcast_19 = stablehlo.broadcast_in_dim %norm.bias, dims = [2] : (tensor<16xf32>) -> tensor<5x1x16xf32>
    %norm.out = stablehlo.add %norm.mul_18, %norm.bcast_19 : tensor<5x1x16xf32>
    %pool.out = stablehlo.reshape %norm.out : (tensor<5x1x16xf32>) -> tensor<5x16xf32>
    %head_drop.out = stablehlo.multiply %pool.out, %head_drop : tensor<5x16xf32>
    %head.dot_0 = stablehlo.dot_general %head_drop.out, %head.weight, contracting_dims = [1] x [1] : (tensor<5x16xf32>, tensor<10x16xf32>) -> tensor<5x10xf32>
    %head.compare_1 = stablehlo.compare EQ, %head.dot_0, %head.dot_0 : (tensor<5x10xf32>, tensor<5x10xf32>) -> tensor<5x10xi1>
    %head.const_2 = stablehlo.constant dense<0x7FC00000> : tensor<5x10xf32>
    %head.select_3 = stablehlo.select %head.compare_1, %head.dot_0, %head.const_2 : tensor<5x10xi1>, tensor<5x10xf32>
    %head.bcast_4 = stablehlo.broadcast_in_dim %head.bias, dims = [1] : (tensor<10xf32>) -> tensor<5x10xf32>
    %head.out = stablehlo.add %head.select_3, %head.bcast_4 : tensor<5x10xf32>
    %loss.iota_0 = stablehlo.iota dim = 1 : tensor<5x10xi32>
    %loss.bcast_1 = stablehlo.broadcast_in_dim %labels, dims = [0] : (tensor<5xi32>) -> tensor<5x10xi32>
    %loss.compare_2 = stablehlo.compare EQ, %loss.iota_0, %loss.bcast_1 : (tensor<5x10xi32>, tensor<5x10xi32>) -> tensor<5x10xi1>
    %loss.convert_3 = stablehlo.convert %loss.compare_2 : (tensor<5x10xi1>) -> tensor<5x10xf32>
    %loss.const_4 = stablehlo.constant dense<0.0> : tensor<f32>
    %loss.reduce_5 = stablehlo.reduce(%loss.convert_3 init: %loss.const_4) applies stablehlo.add across dimensions = [1] : (tensor<5x10xf32>, tensor<f32>) -> tensor<5xf32>
    %loss.const_6 = stablehlo.constant dense<1.0> : tensor<5xf32>
    %loss.compare_7 = stablehlo.compare EQ, %loss.reduce_5, %loss.const_6 : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xi1>
    %loss.const_8 = stablehlo.constant dense<0.9> : tensor<5x10xf32>
    %loss.mul_9 = stablehlo.multiply %loss.convert_3, %loss.const_8 : tensor<5x10xf32>
    %loss.const_10 = stablehlo.constant dense<0.01> : tensor<5x10xf32>
    %loss.add_11 = stablehlo.add %loss.mul_9, %loss.const_10 : tensor<5x10xf32>
    %loss.const_12 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %loss.reduce_13 = stablehlo.reduce(%head.out init: %loss.const_12) applies stablehlo.maximum across dimensions = [1] : (tensor<5x10xf32>, tensor<f32>) -> tensor<5xf32>
    %loss.bcast_14 = stablehlo.broadcast_in_dim %loss.reduce_13, dims = [0] : (tensor<5xf32>) -> tensor<5x10xf32>
    %loss.sub_15 = stablehlo.subtract %head.out, %loss.bcast_14 : tensor<5x10xf32>
    %loss.exp_16 = stablehlo.exponential %loss.sub_15 : tensor<5x10xf32>
    %loss.reduce_17 = stablehlo.reduce(%loss.exp_16 init: %loss.const_4) applies stablehlo.add across dimensions = [1] : (tensor<5x10xf32>, tensor<f32>) -> tensor<5xf32>
    %loss.log_18 = stablehlo.log %loss.reduce_17 : tensor<5xf32>
    %loss.bcast_19 = stablehlo.broadcast_in_dim %loss.log_18, dims = [0] : (tensor<5xf32>) -> tensor<5x10xf32>
    %loss.sub_20 = stablehlo.subtract %loss.sub_15, %loss.bcast_19 : tensor<5x10xf32>
    %loss.mul_21 = stablehlo.multiply %loss.add_11, %loss.sub_20 : tensor<5x10xf32>
    %loss.const_22 = stablehlo.constant dense<0.0> : tensor<5x10xf32>
    %loss.compare_23 = stablehlo.compare NE, %loss.add_11, %loss.const_22 : (tensor<5x10xf32>, tensor<5x10xf32>) -> tensor<5x10xi1>
    %loss.select_24 = stablehlo.select %loss.compare_23, %loss.mul_21, %loss.const_22 : tensor<5x10xi1>, tensor<5x10xf32>
    %loss.reduce_25 = stablehlo.reduce(%loss.select_24 init: %loss.const_4) applies stablehlo.add across dimensions = [1] : (tensor<5x10xf32>, tensor<f32>) -> tensor<5xf32>
    %loss.negate_26 = stablehlo.negate %loss.reduce_25 : tensor<5xf32>
    %loss.const_27 = stablehlo.constant dense<0x7FC00000> : tensor<5xf32>
    %loss.select_28 = stablehlo.select %loss.compare_7, %loss.negate_26, %loss.const_27 : tensor<5xi1>, tensor<5xf32>
    %loss.compare_29 = stablehlo.compare EQ, %head.out, %head.out : (tensor<5x10xf32>, tensor<5x10xf32>) -> tensor<5x10xi1>
    %loss.const_30 = stablehlo.constant dense<0x7F800000> : tensor<5x10xf32>
    %loss.select_31 = stablehlo.select %loss.compare_29, %head.out, %loss.const_30 : tensor<5x10xi1>, tensor<5x10xf32>
    %loss.reduce_32 = stablehlo.reduce(%loss.select_31 init: %loss.const_12) applies stablehlo.maximum across dimensions = [1] : (tensor<5x10xf32>, tensor<f32>) -> tensor<5xf32>
    %loss.bcast_33 = stablehlo.broadcast_in_dim %loss.reduce_32, dims = [0] : (tensor<5xf32>) -> tensor<5x10xf32>
    %loss.compare_34 = stablehlo.compare EQ, %loss.select_31, %loss.bcast_33 : (tensor<5x10xf32>, tensor<5x10xf32>) -> tensor<5x10xi1>
    %loss.const_35 = stablehlo.constant dense<2147483647> : tensor<5x10xi32>
    %loss.select_36 = stablehlo.select %loss.compare_34, %loss.iota_0, %loss.const_35 : tensor<5x10xi1>, tensor<5x10xi32>
    %loss.const_37 = stablehlo.constant dense<2147483647> : tensor<i32>
    %loss.reduce_38 = stablehlo.reduce(%loss.select_36 init: %loss.const_37) applies stablehlo.minimum across dimensions = [1] : (tensor<5x10xi32>, tensor<i32>) -> tensor<5xi32>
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
    %loss.backward.bcast_5 = stablehlo.broadcast_in_dim %loss.backward.negate_4, dims = [0] : (tensor<5xf32>) -> tensor<5x10xf32>
    %loss.backward.const_6 = stablehlo.constant dense<0.0> : tensor<5x10xf32>
    %loss.backward.select_7 = stablehlo.select %loss.compare_23, %loss.backward.bcast_5, %loss.backward.const_6 : tensor<5x10xi1>, tensor<5x10xf32>
    %loss.backward.mul_8 = stablehlo.multiply %loss.backward.select_7, %loss.add_11 : tensor<5x10xf32>
    %loss.backward.exp_9 = stablehlo.exponential %loss.sub_20 : tensor<5x10xf32>
    %loss.backward.const_10 = stablehlo.constant dense<0.0> : tensor<f32>
    %loss.backward.reduce_11 = stablehlo.reduce(%loss.backward.mul_8 init: %loss.backward.const_10) applies stablehlo.add across dimensions = [1] : (tensor<5x10xf32>, tensor<f32>) -> tensor<5xf32>
    %loss.backward.bcast_12 = stablehlo.broadcast_in_dim %loss.backward.reduce_11, dims = [0] : (tensor<5xf32>) -> tensor<5x10xf32>
    %loss.backward.mul_13 = stablehlo.multiply %loss.backward.exp_9, %loss.backward.bcast_12 : tensor<5x10xf32>
    %head.out.grad = stablehlo.subtract %loss.backward.mul_8, %loss.backward.mul_13 : tensor<5x10xf32>
    %head.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %head.bias.grad = stablehlo.reduce(%head.out.grad init: %head.backward.const_0) applies stablehlo.add across dimensions = [0] : (tensor<5x10xf32>, tensor<f32>) -> tensor<10xf32>
    %head_drop.out.grad = stablehlo.dot_general %head.out.grad, %head.weight, contracting_dims = [1] x [0] : (tensor<5x10xf32>, tensor<10x16xf32>) -> tensor<5x16xf32>
    %head.weight.grad = stablehlo.dot_general %head.out.grad, %head_drop.out, contracting_dims = [0] x [0] : (tensor<5x10xf32>, tensor<5x16xf32>) -> tensor<10x16xf32>
    %pool.out.grad = stablehlo.multiply %head_drop.out.grad, %head_drop : tensor<5x16xf32>
    %norm.out.grad = stablehlo.reshape %pool.out.grad : (tensor<5x16xf32>) -> tensor<5x1x16xf32>
    %norm.backward.bcast_0 = stablehlo.broadcast_in_dim %norm.div_3, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %norm.backward.sub_1 = stablehlo.subtract %blocks.1.out, %norm.backward.bcast_0 : tensor<5x1x16xf32>
    %norm.backward.bcast_2 = stablehlo.broadcast_in_dim %norm.rsqrt_12, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %norm.backward.mul_3 = stablehlo.multiply %norm.backward.sub_1, %norm.backward.bcast_2 : tensor<5x1x16xf32>
    %norm.backward.bcast_4 = stablehlo.broadcast_in_dim %norm.weight, dims = [2] : (tensor<16xf32>) -> tensor<5x1x16xf32>
    %norm.backward.mul_5 = stablehlo.multiply %norm.out.grad, %norm.backward.bcast_4 : tensor<5x1x16xf32>
    %norm.backward.mul_6 = stablehlo.multiply %norm.backward.mul_5, %norm.backward.mul_3 : tensor<5x1x16xf32>
    %norm.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %norm.backward.reduce_8 = stablehlo.reduce(%norm.backward.mul_6 init: %norm.backward.const_7) applies stablehlo.add across dimensions = [2] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<5x1xf32>
    %norm.backward.const_9 = stablehlo.constant dense<16.0> : tensor<5x1xf32>
    %norm.backward.div_10 = stablehlo.divide %norm.backward.reduce_8, %norm.backward.const_9 : tensor<5x1xf32>
    %norm.backward.bcast_11 = stablehlo.broadcast_in_dim %norm.backward.div_10, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %norm.backward.reduce_12 = stablehlo.reduce(%norm.backward.mul_5 init: %norm.backward.const_7) applies stablehlo.add across dimensions = [2] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<5x1xf32>
    %norm.backward.div_13 = stablehlo.divide %norm.backward.reduce_12, %norm.backward.const_9 : tensor<5x1xf32>
    %norm.backward.bcast_14 = stablehlo.broadcast_in_dim %norm.backward.div_13, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %norm.backward.sub_15 = stablehlo.subtract %norm.backward.mul_5, %norm.backward.bcast_14 : tensor<5x1x16xf32>
    %norm.backward.mul_16 = stablehlo.multiply %norm.backward.mul_3, %norm.backward.bcast_11 : tensor<5x1x16xf32>
    %norm.backward.sub_17 = stablehlo.subtract %norm.backward.sub_15, %norm.backward.mul_16 : tensor<5x1x16xf32>
    %blocks.1.out.grad = stablehlo.multiply %norm.backward.sub_17, %norm.backward.bcast_2 : tensor<5x1x16xf32>
    %norm.backward.mul_18 = stablehlo.multiply %norm.out.grad, %norm.backward.mul_3 : tensor<5x1x16xf32>
    %norm.weight.grad = stablehlo.reduce(%norm.backward.mul_18 init: %norm.backward.const_7) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<16xf32>
    %norm.bias.grad = stablehlo.reduce(%norm.out.grad init: %norm.backward.const_7) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.1.mlp.fc2.out.grad = stablehlo.multiply %blocks.1.out.grad, %blocks.1.bcast_4 : tensor<5x1x16xf32>
    %blocks.1.mlp.fc2.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.mlp.fc2.bias.grad = stablehlo.reduce(%blocks.1.mlp.fc2.out.grad init: %blocks.1.mlp.fc2.backward.const_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.1.mlp.fc2.backward.reshape_1 = stablehlo.reshape %blocks.1.mlp.fc2.out.grad : (tensor<5x1x16xf32>) -> tensor<5x16xf32>
    %blocks.1.mlp.fc2.backward.dot_2 = stablehlo.dot_general %blocks.1.mlp.fc2.backward.reshape_1, %blocks.1.mlp.fc2.weight, contracting_dims = [1] x [0] : (tensor<5x16xf32>, tensor<16x64xf32>) -> tensor<5x64xf32>
    %blocks.1.mlp.fc2.weight.grad = stablehlo.dot_general %blocks.1.mlp.fc2.backward.reshape_1, %blocks.1.mlp.fc2.reshape_0, contracting_dims = [0] x [0] : (tensor<5x16xf32>, tensor<5x64xf32>) -> tensor<16x64xf32>
    %blocks.1.mlp.act.out.grad = stablehlo.reshape %blocks.1.mlp.fc2.backward.dot_2 : (tensor<5x64xf32>) -> tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_1 = stablehlo.multiply %blocks.1.mlp.fc1.out, %blocks.1.mlp.act.backward.const_0 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_2 = stablehlo.multiply %blocks.1.mlp.act.backward.mul_1, %blocks.1.mlp.act.backward.mul_1 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_4 = stablehlo.multiply %blocks.1.mlp.act.backward.const_3, %blocks.1.mlp.act.backward.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.add_6 = stablehlo.add %blocks.1.mlp.act.backward.mul_4, %blocks.1.mlp.act.backward.const_5 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_7 = stablehlo.multiply %blocks.1.mlp.act.backward.add_6, %blocks.1.mlp.act.backward.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.add_9 = stablehlo.add %blocks.1.mlp.act.backward.mul_7, %blocks.1.mlp.act.backward.const_8 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_10 = stablehlo.multiply %blocks.1.mlp.act.backward.add_9, %blocks.1.mlp.act.backward.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.add_12 = stablehlo.add %blocks.1.mlp.act.backward.mul_10, %blocks.1.mlp.act.backward.const_11 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_13 = stablehlo.multiply %blocks.1.mlp.act.backward.add_12, %blocks.1.mlp.act.backward.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.add_15 = stablehlo.add %blocks.1.mlp.act.backward.mul_13, %blocks.1.mlp.act.backward.const_14 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_16 = stablehlo.multiply %blocks.1.mlp.act.backward.add_15, %blocks.1.mlp.act.backward.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.add_18 = stablehlo.add %blocks.1.mlp.act.backward.mul_16, %blocks.1.mlp.act.backward.const_17 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_19 = stablehlo.multiply %blocks.1.mlp.act.backward.mul_1, %blocks.1.mlp.act.backward.add_18 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_21 = stablehlo.multiply %blocks.1.mlp.act.backward.const_20, %blocks.1.mlp.act.backward.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.add_23 = stablehlo.add %blocks.1.mlp.act.backward.mul_21, %blocks.1.mlp.act.backward.const_22 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_24 = stablehlo.multiply %blocks.1.mlp.act.backward.add_23, %blocks.1.mlp.act.backward.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.add_26 = stablehlo.add %blocks.1.mlp.act.backward.mul_24, %blocks.1.mlp.act.backward.const_25 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_27 = stablehlo.multiply %blocks.1.mlp.act.backward.add_26, %blocks.1.mlp.act.backward.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.add_29 = stablehlo.add %blocks.1.mlp.act.backward.mul_27, %blocks.1.mlp.act.backward.const_28 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_30 = stablehlo.multiply %blocks.1.mlp.act.backward.add_29, %blocks.1.mlp.act.backward.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.add_32 = stablehlo.add %blocks.1.mlp.act.backward.mul_30, %blocks.1.mlp.act.backward.const_31 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_33 = stablehlo.multiply %blocks.1.mlp.act.backward.add_32, %blocks.1.mlp.act.backward.mul_2 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_34 = stablehlo.constant dense<1.0> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.add_35 = stablehlo.add %blocks.1.mlp.act.backward.mul_33, %blocks.1.mlp.act.backward.const_34 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.div_36 = stablehlo.divide %blocks.1.mlp.act.backward.mul_19, %blocks.1.mlp.act.backward.add_35 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_37 = stablehlo.constant dense<-1.0> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_38 = stablehlo.constant dense<0.0> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.compare_39 = stablehlo.compare LT, %blocks.1.mlp.act.backward.mul_1, %blocks.1.mlp.act.backward.const_38 : (tensor<5x1x64xf32>, tensor<5x1x64xf32>) -> tensor<5x1x64xi1>
    %blocks.1.mlp.act.backward.select_40 = stablehlo.select %blocks.1.mlp.act.backward.compare_39, %blocks.1.mlp.act.backward.const_37, %blocks.1.mlp.act.backward.const_34 : tensor<5x1x64xi1>, tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_41 = stablehlo.constant dense<15.3664> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.compare_42 = stablehlo.compare GE, %blocks.1.mlp.act.backward.mul_2, %blocks.1.mlp.act.backward.const_41 : (tensor<5x1x64xf32>, tensor<5x1x64xf32>) -> tensor<5x1x64xi1>
    %blocks.1.mlp.act.backward.select_43 = stablehlo.select %blocks.1.mlp.act.backward.compare_42, %blocks.1.mlp.act.backward.select_40, %blocks.1.mlp.act.backward.div_36 : tensor<5x1x64xi1>, tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_44 = stablehlo.constant dense<0.5> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_45 = stablehlo.multiply %blocks.1.mlp.act.backward.select_43, %blocks.1.mlp.act.backward.const_44 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.add_46 = stablehlo.add %blocks.1.mlp.act.backward.mul_45, %blocks.1.mlp.act.backward.const_44 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_47 = stablehlo.multiply %blocks.1.mlp.fc1.out, %blocks.1.mlp.fc1.out : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_48 = stablehlo.constant dense<-0.5> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_49 = stablehlo.multiply %blocks.1.mlp.act.backward.mul_47, %blocks.1.mlp.act.backward.const_48 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.exp_50 = stablehlo.exponential %blocks.1.mlp.act.backward.mul_49 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.const_51 = stablehlo.constant dense<0.3989423> : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_52 = stablehlo.multiply %blocks.1.mlp.act.backward.exp_50, %blocks.1.mlp.act.backward.const_51 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.mul_53 = stablehlo.multiply %blocks.1.mlp.fc1.out, %blocks.1.mlp.act.backward.mul_52 : tensor<5x1x64xf32>
    %blocks.1.mlp.act.backward.add_54 = stablehlo.add %blocks.1.mlp.act.backward.add_46, %blocks.1.mlp.act.backward.mul_53 : tensor<5x1x64xf32>
    %blocks.1.mlp.fc1.out.grad = stablehlo.multiply %blocks.1.mlp.act.out.grad, %blocks.1.mlp.act.backward.add_54 : tensor<5x1x64xf32>
    %blocks.1.mlp.fc1.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.mlp.fc1.bias.grad = stablehlo.reduce(%blocks.1.mlp.fc1.out.grad init: %blocks.1.mlp.fc1.backward.const_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x1x64xf32>, tensor<f32>) -> tensor<64xf32>
    %blocks.1.mlp.fc1.backward.reshape_1 = stablehlo.reshape %blocks.1.mlp.fc1.out.grad : (tensor<5x1x64xf32>) -> tensor<5x64xf32>
    %blocks.1.mlp.fc1.backward.dot_2 = stablehlo.dot_general %blocks.1.mlp.fc1.backward.reshape_1, %blocks.1.mlp.fc1.weight, contracting_dims = [1] x [0] : (tensor<5x64xf32>, tensor<64x16xf32>) -> tensor<5x16xf32>
    %blocks.1.mlp.fc1.weight.grad = stablehlo.dot_general %blocks.1.mlp.fc1.backward.reshape_1, %blocks.1.mlp.fc1.reshape_0, contracting_dims = [0] x [0] : (tensor<5x64xf32>, tensor<5x16xf32>) -> tensor<64x16xf32>
    %blocks.1.norm2.out.grad = stablehlo.reshape %blocks.1.mlp.fc1.backward.dot_2 : (tensor<5x16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.norm2.backward.bcast_0 = stablehlo.broadcast_in_dim %blocks.1.norm2.div_3, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %blocks.1.norm2.backward.sub_1 = stablehlo.subtract %blocks.1.add_3, %blocks.1.norm2.backward.bcast_0 : tensor<5x1x16xf32>
    %blocks.1.norm2.backward.bcast_2 = stablehlo.broadcast_in_dim %blocks.1.norm2.rsqrt_12, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %blocks.1.norm2.backward.mul_3 = stablehlo.multiply %blocks.1.norm2.backward.sub_1, %blocks.1.norm2.backward.bcast_2 : tensor<5x1x16xf32>
    %blocks.1.norm2.backward.bcast_4 = stablehlo.broadcast_in_dim %blocks.1.norm2.weight, dims = [2] : (tensor<16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.norm2.backward.mul_5 = stablehlo.multiply %blocks.1.norm2.out.grad, %blocks.1.norm2.backward.bcast_4 : tensor<5x1x16xf32>
    %blocks.1.norm2.backward.mul_6 = stablehlo.multiply %blocks.1.norm2.backward.mul_5, %blocks.1.norm2.backward.mul_3 : tensor<5x1x16xf32>
    %blocks.1.norm2.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.norm2.backward.reduce_8 = stablehlo.reduce(%blocks.1.norm2.backward.mul_6 init: %blocks.1.norm2.backward.const_7) applies stablehlo.add across dimensions = [2] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<5x1xf32>
    %blocks.1.norm2.backward.const_9 = stablehlo.constant dense<16.0> : tensor<5x1xf32>
    %blocks.1.norm2.backward.div_10 = stablehlo.divide %blocks.1.norm2.backward.reduce_8, %blocks.1.norm2.backward.const_9 : tensor<5x1xf32>
    %blocks.1.norm2.backward.bcast_11 = stablehlo.broadcast_in_dim %blocks.1.norm2.backward.div_10, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %blocks.1.norm2.backward.reduce_12 = stablehlo.reduce(%blocks.1.norm2.backward.mul_5 init: %blocks.1.norm2.backward.const_7) applies stablehlo.add across dimensions = [2] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<5x1xf32>
    %blocks.1.norm2.backward.div_13 = stablehlo.divide %blocks.1.norm2.backward.reduce_12, %blocks.1.norm2.backward.const_9 : tensor<5x1xf32>
    %blocks.1.norm2.backward.bcast_14 = stablehlo.broadcast_in_dim %blocks.1.norm2.backward.div_13, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x1x16xf32>
    %blocks.1.norm2.backward.sub_15 = stablehlo.subtract %blocks.1.norm2.backward.mul_5, %blocks.1.norm2.backward.bcast_14 : tensor<5x1x16xf32>
    %blocks.1.norm2.backward.mul_16 = stablehlo.multiply %blocks.1.norm2.backward.mul_3, %blocks.1.norm2.backward.bcast_11 : tensor<5x1x16xf32>
    %blocks.1.norm2.backward.sub_17 = stablehlo.subtract %blocks.1.norm2.backward.sub_15, %blocks.1.norm2.backward.mul_16 : tensor<5x1x16xf32>
    %blocks.1.norm2.backward.mul_18 = stablehlo.multiply %blocks.1.norm2.backward.sub_17, %blocks.1.norm2.backward.bcast_2 : tensor<5x1x16xf32>
    %blocks.1.norm2.backward.add_19 = stablehlo.add %blocks.1.out.grad, %blocks.1.norm2.backward.mul_18 : tensor<5x1x16xf32>
    %blocks.1.norm2.backward.mul_20 = stablehlo.multiply %blocks.1.norm2.out.grad, %blocks.1.norm2.backward.mul_3 : tensor<5x1x16xf32>
    %blocks.1.norm2.weight.grad = stablehlo.reduce(%blocks.1.norm2.backward.mul_20 init: %blocks.1.norm2.backward.const_7) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm2.bias.grad = stablehlo.reduce(%blocks.1.norm2.out.grad init: %blocks.1.norm2.backward.const_7) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.1.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.backward.pad_1 = stablehlo.pad %blocks.1.norm2.backward.add_19, %blocks.1.backward.const_0, low = [0, 0, 0], high = [0, 24, 0], interior = [0, 0, 0] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<5x25x16xf32>
    %blocks.1.attn.proj.out.grad = stablehlo.multiply %blocks.1.norm2.backward.add_19, %blocks.1.bcast_0 : tensor<5x1x16xf32>
    %blocks.1.attn.proj.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.attn.proj.bias.grad = stablehlo.reduce(%blocks.1.attn.proj.out.grad init: %blocks.1.attn.proj.backward.const_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.1.attn.proj.backward.reshape_1 = stablehlo.reshape %blocks.1.attn.proj.out.grad : (tensor<5x1x16xf32>) -> tensor<5x16xf32>
    %blocks.1.attn.proj.backward.dot_2 = stablehlo.dot_general %blocks.1.attn.proj.backward.reshape_1, %blocks.1.attn.proj.weight, contracting_dims = [1] x [0] : (tensor<5x16xf32>, tensor<16x16xf32>) -> tensor<5x16xf32>
    %blocks.1.attn.proj.weight.grad = stablehlo.dot_general %blocks.1.attn.proj.backward.reshape_1, %blocks.1.attn.proj.reshape_0, contracting_dims = [0] x [0] : (tensor<5x16xf32>, tensor<5x16xf32>) -> tensor<16x16xf32>
    %blocks.1.attn.proj.backward.reshape_3 = stablehlo.reshape %blocks.1.attn.proj.backward.dot_2 : (tensor<5x16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.attn.backward.reshape_0 = stablehlo.reshape %blocks.1.attn.proj.backward.reshape_3 : (tensor<5x1x16xf32>) -> tensor<5x1x2x8xf32>
    %blocks.1.attn.backward.dot_1 = stablehlo.dot_general %blocks.1.attn.backward.reshape_0, %blocks.1.attn.reshape_2, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<5x1x2x8xf32>, tensor<5x25x2x8xf32>) -> tensor<5x2x1x25xf32>
    %blocks.1.attn.backward.dot_2 = stablehlo.dot_general %blocks.1.attn.mul_16, %blocks.1.attn.backward.reshape_0, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [1] : (tensor<5x2x1x25xf32>, tensor<5x1x2x8xf32>) -> tensor<5x2x25x8xf32>
    %blocks.1.attn.backward.transpose_3 = stablehlo.transpose %blocks.1.attn.backward.dot_2, dims = [0, 2, 1, 3] : (tensor<5x2x25x8xf32>) -> tensor<5x25x2x8xf32>
    %blocks.1.attn.backward.mul_4 = stablehlo.multiply %blocks.1.attn.backward.dot_1, %blocks.1.attn.mul_16 : tensor<5x2x1x25xf32>
    %blocks.1.attn.backward.const_5 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.attn.backward.reduce_6 = stablehlo.reduce(%blocks.1.attn.backward.mul_4 init: %blocks.1.attn.backward.const_5) applies stablehlo.add across dimensions = [3] : (tensor<5x2x1x25xf32>, tensor<f32>) -> tensor<5x2x1xf32>
    %blocks.1.attn.backward.bcast_7 = stablehlo.broadcast_in_dim %blocks.1.attn.backward.reduce_6, dims = [0, 1, 2] : (tensor<5x2x1xf32>) -> tensor<5x2x1x25xf32>
    %blocks.1.attn.backward.sub_8 = stablehlo.subtract %blocks.1.attn.backward.dot_1, %blocks.1.attn.backward.bcast_7 : tensor<5x2x1x25xf32>
    %blocks.1.attn.backward.mul_9 = stablehlo.multiply %blocks.1.attn.mul_16, %blocks.1.attn.backward.sub_8 : tensor<5x2x1x25xf32>
    %blocks.1.attn.backward.dot_10 = stablehlo.dot_general %blocks.1.attn.backward.mul_9, %blocks.1.attn.reshape_1, batching_dims = [0, 1] x [0, 2], contracting_dims = [3] x [1] : (tensor<5x2x1x25xf32>, tensor<5x25x2x8xf32>) -> tensor<5x2x1x8xf32>
    %blocks.1.attn.backward.transpose_11 = stablehlo.transpose %blocks.1.attn.backward.dot_10, dims = [0, 2, 1, 3] : (tensor<5x2x1x8xf32>) -> tensor<5x1x2x8xf32>
    %blocks.1.attn.backward.dot_12 = stablehlo.dot_general %blocks.1.attn.mul_4, %blocks.1.attn.backward.mul_9, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [2] : (tensor<5x1x2x8xf32>, tensor<5x2x1x25xf32>) -> tensor<5x2x8x25xf32>
    %blocks.1.attn.backward.transpose_13 = stablehlo.transpose %blocks.1.attn.backward.dot_12, dims = [0, 3, 1, 2] : (tensor<5x2x8x25xf32>) -> tensor<5x25x2x8xf32>
    %blocks.1.attn.backward.mul_14 = stablehlo.multiply %blocks.1.attn.backward.transpose_11, %blocks.1.attn.const_3 : tensor<5x1x2x8xf32>
    %blocks.1.attn.qkv.out_part2.grad = stablehlo.reshape %blocks.1.attn.backward.transpose_3 : (tensor<5x25x2x8xf32>) -> tensor<5x25x16xf32>
    %blocks.1.attn.qkv.out_part1.grad = stablehlo.reshape %blocks.1.attn.backward.transpose_13 : (tensor<5x25x2x8xf32>) -> tensor<5x25x16xf32>
    %blocks.1.attn.qkv.out_part0.grad = stablehlo.reshape %blocks.1.attn.backward.mul_14 : (tensor<5x1x2x8xf32>) -> tensor<5x1x16xf32>
    %blocks.1.attn.qkv.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.attn.qkv.backward.reduce_1 = stablehlo.reduce(%blocks.1.attn.qkv.out_part2.grad init: %blocks.1.attn.qkv.backward.const_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.1.attn.qkv.backward.pad_2 = stablehlo.pad %blocks.1.attn.qkv.backward.reduce_1, %blocks.1.attn.qkv.backward.const_0, low = [32], high = [0], interior = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<48xf32>
    %blocks.1.attn.qkv.backward.reduce_3 = stablehlo.reduce(%blocks.1.attn.qkv.out_part1.grad init: %blocks.1.attn.qkv.backward.const_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.1.attn.qkv.backward.share = stablehlo.pad %blocks.1.attn.qkv.backward.reduce_3, %blocks.1.attn.qkv.backward.const_0, low = [16], high = [16], interior = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<48xf32>
    %blocks.1.attn.qkv.backward.add_4 = stablehlo.add %blocks.1.attn.qkv.backward.pad_2, %blocks.1.attn.qkv.backward.share : tensor<48xf32>
    %blocks.1.attn.qkv.backward.reduce_5 = stablehlo.reduce(%blocks.1.attn.qkv.out_part0.grad init: %blocks.1.attn.qkv.backward.const_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.1.attn.qkv.backward.share_ = stablehlo.pad %blocks.1.attn.qkv.backward.reduce_5, %blocks.1.attn.qkv.backward.const_0, low = [0], high = [32], interior = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<48xf32>
    %blocks.1.attn.qkv.bias.grad = stablehlo.add %blocks.1.attn.qkv.backward.add_4, %blocks.1.attn.qkv.backward.share_ : tensor<48xf32>
    %blocks.1.attn.qkv.backward.reshape_6 = stablehlo.reshape %blocks.1.attn.qkv.out_part2.grad : (tensor<5x25x16xf32>) -> tensor<125x16xf32>
    %blocks.1.attn.qkv.backward.dot_7 = stablehlo.dot_general %blocks.1.attn.qkv.backward.reshape_6, %blocks.1.attn.qkv.slice_15, contracting_dims = [1] x [0] : (tensor<125x16xf32>, tensor<16x16xf32>) -> tensor<125x16xf32>
    %blocks.1.attn.qkv.backward.dot_8 = stablehlo.dot_general %blocks.1.attn.qkv.backward.reshape_6, %blocks.1.attn.qkv.reshape_9, contracting_dims = [0] x [0] : (tensor<125x16xf32>, tensor<125x16xf32>) -> tensor<16x16xf32>
    %blocks.1.attn.qkv.backward.pad_9 = stablehlo.pad %blocks.1.attn.qkv.backward.dot_8, %blocks.1.attn.qkv.backward.const_0, low = [32, 0], high = [0, 0], interior = [0, 0] : (tensor<16x16xf32>, tensor<f32>) -> tensor<48x16xf32>
    %blocks.1.attn.qkv.backward.reshape_10 = stablehlo.reshape %blocks.1.attn.qkv.out_part1.grad : (tensor<5x25x16xf32>) -> tensor<125x16xf32>
    %blocks.1.attn.qkv.backward.dot_11 = stablehlo.dot_general %blocks.1.attn.qkv.backward.reshape_10, %blocks.1.attn.qkv.slice_8, contracting_dims = [1] x [0] : (tensor<125x16xf32>, tensor<16x16xf32>) -> tensor<125x16xf32>
    %blocks.1.attn.qkv.backward.add_12 = stablehlo.add %blocks.1.attn.qkv.backward.dot_7, %blocks.1.attn.qkv.backward.dot_11 : tensor<125x16xf32>
    %blocks.1.attn.qkv.backward.dot_13 = stablehlo.dot_general %blocks.1.attn.qkv.backward.reshape_10, %blocks.1.attn.qkv.reshape_9, contracting_dims = [0] x [0] : (tensor<125x16xf32>, tensor<125x16xf32>) -> tensor<16x16xf32>
    %blocks.1.attn.qkv.backward.reshape_14 = stablehlo.reshape %blocks.1.attn.qkv.backward.add_12 : (tensor<125x16xf32>) -> tensor<5x25x16xf32>
    %blocks.1.attn.qkv.backward.share__ = stablehlo.pad %blocks.1.attn.qkv.backward.dot_13, %blocks.1.attn.qkv.backward.const_0, low = [16, 0], high = [16, 0], interior = [0, 0] : (tensor<16x16xf32>, tensor<f32>) -> tensor<48x16xf32>
    %blocks.1.attn.qkv.backward.add_15 = stablehlo.add %blocks.1.attn.qkv.backward.pad_9, %blocks.1.attn.qkv.backward.share__ : tensor<48x16xf32>
    %blocks.1.attn.qkv.backward.reshape_16 = stablehlo.reshape %blocks.1.attn.qkv.out_part0.grad : (tensor<5x1x16xf32>) -> tensor<5x16xf32>
    %blocks.1.attn.qkv.backward.dot_17 = stablehlo.dot_general %blocks.1.attn.qkv.backward.reshape_16, %blocks.1.attn.qkv.slice_1, contracting_dims = [1] x [0] : (tensor<5x16xf32>, tensor<16x16xf32>) -> tensor<5x16xf32>
    %blocks.1.attn.qkv.backward.dot_18 = stablehlo.dot_general %blocks.1.attn.qkv.backward.reshape_16, %blocks.1.attn.qkv.reshape_2, contracting_dims = [0] x [0] : (tensor<5x16xf32>, tensor<5x16xf32>) -> tensor<16x16xf32>
    %blocks.1.attn.qkv.backward.reshape_19 = stablehlo.reshape %blocks.1.attn.qkv.backward.dot_17 : (tensor<5x16xf32>) -> tensor<5x1x16xf32>
    %blocks.1.attn.qkv.backward.share___ = stablehlo.pad %blocks.1.attn.qkv.backward.dot_18, %blocks.1.attn.qkv.backward.const_0, low = [0, 0], high = [32, 0], interior = [0, 0] : (tensor<16x16xf32>, tensor<f32>) -> tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.grad = stablehlo.add %blocks.1.attn.qkv.backward.add_15, %blocks.1.attn.qkv.backward.share___ : tensor<48x16xf32>
    %blocks.1.attn.qkv.backward.share____ = stablehlo.pad %blocks.1.attn.qkv.backward.reshape_19, %blocks.1.attn.qkv.backward.const_0, low = [0, 0, 0], high = [0, 24, 0], interior = [0, 0, 0] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<5x25x16xf32>
    %blocks.1.norm1.out.grad = stablehlo.add %blocks.1.attn.qkv.backward.reshape_14, %blocks.1.attn.qkv.backward.share____ : tensor<5x25x16xf32>
    %blocks.1.norm1.backward.bcast_0 = stablehlo.broadcast_in_dim %blocks.1.norm1.div_3, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.1.norm1.backward.sub_1 = stablehlo.subtract %blocks.0.out, %blocks.1.norm1.backward.bcast_0 : tensor<5x25x16xf32>
    %blocks.1.norm1.backward.bcast_2 = stablehlo.broadcast_in_dim %blocks.1.norm1.rsqrt_12, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.1.norm1.backward.mul_3 = stablehlo.multiply %blocks.1.norm1.backward.sub_1, %blocks.1.norm1.backward.bcast_2 : tensor<5x25x16xf32>
    %blocks.1.norm1.backward.bcast_4 = stablehlo.broadcast_in_dim %blocks.1.norm1.weight, dims = [2] : (tensor<16xf32>) -> tensor<5x25x16xf32>
    %blocks.1.norm1.backward.mul_5 = stablehlo.multiply %blocks.1.norm1.out.grad, %blocks.1.norm1.backward.bcast_4 : tensor<5x25x16xf32>
    %blocks.1.norm1.backward.mul_6 = stablehlo.multiply %blocks.1.norm1.backward.mul_5, %blocks.1.norm1.backward.mul_3 : tensor<5x25x16xf32>
    %blocks.1.norm1.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.norm1.backward.reduce_8 = stablehlo.reduce(%blocks.1.norm1.backward.mul_6 init: %blocks.1.norm1.backward.const_7) applies stablehlo.add across dimensions = [2] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<5x25xf32>
    %blocks.1.norm1.backward.const_9 = stablehlo.constant dense<16.0> : tensor<5x25xf32>
    %blocks.1.norm1.backward.div_10 = stablehlo.divide %blocks.1.norm1.backward.reduce_8, %blocks.1.norm1.backward.const_9 : tensor<5x25xf32>
    %blocks.1.norm1.backward.bcast_11 = stablehlo.broadcast_in_dim %blocks.1.norm1.backward.div_10, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.1.norm1.backward.reduce_12 = stablehlo.reduce(%blocks.1.norm1.backward.mul_5 init: %blocks.1.norm1.backward.const_7) applies stablehlo.add across dimensions = [2] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<5x25xf32>
    %blocks.1.norm1.backward.div_13 = stablehlo.divide %blocks.1.norm1.backward.reduce_12, %blocks.1.norm1.backward.const_9 : tensor<5x25xf32>
    %blocks.1.norm1.backward.bcast_14 = stablehlo.broadcast_in_dim %blocks.1.norm1.backward.div_13, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.1.norm1.backward.sub_15 = stablehlo.subtract %blocks.1.norm1.backward.mul_5, %blocks.1.norm1.backward.bcast_14 : tensor<5x25x16xf32>
    %blocks.1.norm1.backward.mul_16 = stablehlo.multiply %blocks.1.norm1.backward.mul_3, %blocks.1.norm1.backward.bcast_11 : tensor<5x25x16xf32>
    %blocks.1.norm1.backward.sub_17 = stablehlo.subtract %blocks.1.norm1.backward.sub_15, %blocks.1.norm1.backward.mul_16 : tensor<5x25x16xf32>
    %blocks.1.norm1.backward.share = stablehlo.multiply %blocks.1.norm1.backward.sub_17, %blocks.1.norm1.backward.bcast_2 : tensor<5x25x16xf32>
    %blocks.0.out.grad = stablehlo.add %blocks.1.backward.pad_1, %blocks.1.norm1.backward.share : tensor<5x25x16xf32>
    %blocks.1.norm1.backward.mul_18 = stablehlo.multiply %blocks.1.norm1.out.grad, %blocks.1.norm1.backward.mul_3 : tensor<5x25x16xf32>
    %blocks.1.norm1.weight.grad = stablehlo.reduce(%blocks.1.norm1.backward.mul_18 init: %blocks.1.norm1.backward.const_7) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm1.bias.grad = stablehlo.reduce(%blocks.1.norm1.out.grad init: %blocks.1.norm1.backward.const_7) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.0.mlp.fc2.out.grad = stablehlo.multiply %blocks.0.out.grad, %blocks.0.bcast_3 : tensor<5x25x16xf32>
    %blocks.0.mlp.fc2.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.mlp.fc2.bias.grad = stablehlo.reduce(%blocks.0.mlp.fc2.out.grad init: %blocks.0.mlp.fc2.backward.const_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.0.mlp.fc2.backward.reshape_1 = stablehlo.reshape %blocks.0.mlp.fc2.out.grad : (tensor<5x25x16xf32>) -> tensor<125x16xf32>
    %blocks.0.mlp.fc2.backward.dot_2 = stablehlo.dot_general %blocks.0.mlp.fc2.backward.reshape_1, %blocks.0.mlp.fc2.weight, contracting_dims = [1] x [0] : (tensor<125x16xf32>, tensor<16x64xf32>) -> tensor<125x64xf32>
    %blocks.0.mlp.fc2.weight.grad = stablehlo.dot_general %blocks.0.mlp.fc2.backward.reshape_1, %blocks.0.mlp.fc2.reshape_0, contracting_dims = [0] x [0] : (tensor<125x16xf32>, tensor<125x64xf32>) -> tensor<16x64xf32>
    %blocks.0.mlp.act.out.grad = stablehlo.reshape %blocks.0.mlp.fc2.backward.dot_2 : (tensor<125x64xf32>) -> tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_0 = stablehlo.constant dense<0.70710677> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_1 = stablehlo.multiply %blocks.0.mlp.fc1.out, %blocks.0.mlp.act.backward.const_0 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_2 = stablehlo.multiply %blocks.0.mlp.act.backward.mul_1, %blocks.0.mlp.act.backward.mul_1 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_3 = stablehlo.constant dense<2.0500595e-6> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_4 = stablehlo.multiply %blocks.0.mlp.act.backward.const_3, %blocks.0.mlp.act.backward.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_5 = stablehlo.constant dense<0.00028488354> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.add_6 = stablehlo.add %blocks.0.mlp.act.backward.mul_4, %blocks.0.mlp.act.backward.const_5 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_7 = stablehlo.multiply %blocks.0.mlp.act.backward.add_6, %blocks.0.mlp.act.backward.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_8 = stablehlo.constant dense<0.0037656948> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.add_9 = stablehlo.add %blocks.0.mlp.act.backward.mul_7, %blocks.0.mlp.act.backward.const_8 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_10 = stablehlo.multiply %blocks.0.mlp.act.backward.add_9, %blocks.0.mlp.act.backward.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_11 = stablehlo.constant dense<0.05274896> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.add_12 = stablehlo.add %blocks.0.mlp.act.backward.mul_10, %blocks.0.mlp.act.backward.const_11 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_13 = stablehlo.multiply %blocks.0.mlp.act.backward.add_12, %blocks.0.mlp.act.backward.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_14 = stablehlo.constant dense<0.19040841> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.add_15 = stablehlo.add %blocks.0.mlp.act.backward.mul_13, %blocks.0.mlp.act.backward.const_14 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_16 = stablehlo.multiply %blocks.0.mlp.act.backward.add_15, %blocks.0.mlp.act.backward.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_17 = stablehlo.constant dense<1.1283791> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.add_18 = stablehlo.add %blocks.0.mlp.act.backward.mul_16, %blocks.0.mlp.act.backward.const_17 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_19 = stablehlo.multiply %blocks.0.mlp.act.backward.mul_1, %blocks.0.mlp.act.backward.add_18 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_20 = stablehlo.constant dense<3.809147e-5> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_21 = stablehlo.multiply %blocks.0.mlp.act.backward.const_20, %blocks.0.mlp.act.backward.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_22 = stablehlo.constant dense<0.0011625526> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.add_23 = stablehlo.add %blocks.0.mlp.act.backward.mul_21, %blocks.0.mlp.act.backward.const_22 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_24 = stablehlo.multiply %blocks.0.mlp.act.backward.add_23, %blocks.0.mlp.act.backward.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_25 = stablehlo.constant dense<0.014969372> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.add_26 = stablehlo.add %blocks.0.mlp.act.backward.mul_24, %blocks.0.mlp.act.backward.const_25 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_27 = stablehlo.multiply %blocks.0.mlp.act.backward.add_26, %blocks.0.mlp.act.backward.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_28 = stablehlo.constant dense<0.114109896> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.add_29 = stablehlo.add %blocks.0.mlp.act.backward.mul_27, %blocks.0.mlp.act.backward.const_28 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_30 = stablehlo.multiply %blocks.0.mlp.act.backward.add_29, %blocks.0.mlp.act.backward.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_31 = stablehlo.constant dense<0.5020778> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.add_32 = stablehlo.add %blocks.0.mlp.act.backward.mul_30, %blocks.0.mlp.act.backward.const_31 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_33 = stablehlo.multiply %blocks.0.mlp.act.backward.add_32, %blocks.0.mlp.act.backward.mul_2 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_34 = stablehlo.constant dense<1.0> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.add_35 = stablehlo.add %blocks.0.mlp.act.backward.mul_33, %blocks.0.mlp.act.backward.const_34 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.div_36 = stablehlo.divide %blocks.0.mlp.act.backward.mul_19, %blocks.0.mlp.act.backward.add_35 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_37 = stablehlo.constant dense<-1.0> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_38 = stablehlo.constant dense<0.0> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.compare_39 = stablehlo.compare LT, %blocks.0.mlp.act.backward.mul_1, %blocks.0.mlp.act.backward.const_38 : (tensor<5x25x64xf32>, tensor<5x25x64xf32>) -> tensor<5x25x64xi1>
    %blocks.0.mlp.act.backward.select_40 = stablehlo.select %blocks.0.mlp.act.backward.compare_39, %blocks.0.mlp.act.backward.const_37, %blocks.0.mlp.act.backward.const_34 : tensor<5x25x64xi1>, tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_41 = stablehlo.constant dense<15.3664> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.compare_42 = stablehlo.compare GE, %blocks.0.mlp.act.backward.mul_2, %blocks.0.mlp.act.backward.const_41 : (tensor<5x25x64xf32>, tensor<5x25x64xf32>) -> tensor<5x25x64xi1>
    %blocks.0.mlp.act.backward.select_43 = stablehlo.select %blocks.0.mlp.act.backward.compare_42, %blocks.0.mlp.act.backward.select_40, %blocks.0.mlp.act.backward.div_36 : tensor<5x25x64xi1>, tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_44 = stablehlo.constant dense<0.5> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_45 = stablehlo.multiply %blocks.0.mlp.act.backward.select_43, %blocks.0.mlp.act.backward.const_44 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.add_46 = stablehlo.add %blocks.0.mlp.act.backward.mul_45, %blocks.0.mlp.act.backward.const_44 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_47 = stablehlo.multiply %blocks.0.mlp.fc1.out, %blocks.0.mlp.fc1.out : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_48 = stablehlo.constant dense<-0.5> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_49 = stablehlo.multiply %blocks.0.mlp.act.backward.mul_47, %blocks.0.mlp.act.backward.const_48 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.exp_50 = stablehlo.exponential %blocks.0.mlp.act.backward.mul_49 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.const_51 = stablehlo.constant dense<0.3989423> : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_52 = stablehlo.multiply %blocks.0.mlp.act.backward.exp_50, %blocks.0.mlp.act.backward.const_51 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.mul_53 = stablehlo.multiply %blocks.0.mlp.fc1.out, %blocks.0.mlp.act.backward.mul_52 : tensor<5x25x64xf32>
    %blocks.0.mlp.act.backward.add_54 = stablehlo.add %blocks.0.mlp.act.backward.add_46, %blocks.0.mlp.act.backward.mul_53 : tensor<5x25x64xf32>
    %blocks.0.mlp.fc1.out.grad = stablehlo.multiply %blocks.0.mlp.act.out.grad, %blocks.0.mlp.act.backward.add_54 : tensor<5x25x64xf32>
    %blocks.0.mlp.fc1.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.mlp.fc1.bias.grad = stablehlo.reduce(%blocks.0.mlp.fc1.out.grad init: %blocks.0.mlp.fc1.backward.const_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x25x64xf32>, tensor<f32>) -> tensor<64xf32>
    %blocks.0.mlp.fc1.backward.reshape_1 = stablehlo.reshape %blocks.0.mlp.fc1.out.grad : (tensor<5x25x64xf32>) -> tensor<125x64xf32>
    %blocks.0.mlp.fc1.backward.dot_2 = stablehlo.dot_general %blocks.0.mlp.fc1.backward.reshape_1, %blocks.0.mlp.fc1.weight, contracting_dims = [1] x [0] : (tensor<125x64xf32>, tensor<64x16xf32>) -> tensor<125x16xf32>
    %blocks.0.mlp.fc1.weight.grad = stablehlo.dot_general %blocks.0.mlp.fc1.backward.reshape_1, %blocks.0.mlp.fc1.reshape_0, contracting_dims = [0] x [0] : (tensor<125x64xf32>, tensor<125x16xf32>) -> tensor<64x16xf32>
    %blocks.0.norm2.out.grad = stablehlo.reshape %blocks.0.mlp.fc1.backward.dot_2 : (tensor<125x16xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm2.backward.bcast_0 = stablehlo.broadcast_in_dim %blocks.0.norm2.div_3, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm2.backward.sub_1 = stablehlo.subtract %blocks.0.add_2, %blocks.0.norm2.backward.bcast_0 : tensor<5x25x16xf32>
    %blocks.0.norm2.backward.bcast_2 = stablehlo.broadcast_in_dim %blocks.0.norm2.rsqrt_12, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm2.backward.mul_3 = stablehlo.multiply %blocks.0.norm2.backward.sub_1, %blocks.0.norm2.backward.bcast_2 : tensor<5x25x16xf32>
    %blocks.0.norm2.backward.bcast_4 = stablehlo.broadcast_in_dim %blocks.0.norm2.weight, dims = [2] : (tensor<16xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm2.backward.mul_5 = stablehlo.multiply %blocks.0.norm2.out.grad, %blocks.0.norm2.backward.bcast_4 : tensor<5x25x16xf32>
    %blocks.0.norm2.backward.mul_6 = stablehlo.multiply %blocks.0.norm2.backward.mul_5, %blocks.0.norm2.backward.mul_3 : tensor<5x25x16xf32>
    %blocks.0.norm2.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.norm2.backward.reduce_8 = stablehlo.reduce(%blocks.0.norm2.backward.mul_6 init: %blocks.0.norm2.backward.const_7) applies stablehlo.add across dimensions = [2] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<5x25xf32>
    %blocks.0.norm2.backward.const_9 = stablehlo.constant dense<16.0> : tensor<5x25xf32>
    %blocks.0.norm2.backward.div_10 = stablehlo.divide %blocks.0.norm2.backward.reduce_8, %blocks.0.norm2.backward.const_9 : tensor<5x25xf32>
    %blocks.0.norm2.backward.bcast_11 = stablehlo.broadcast_in_dim %blocks.0.norm2.backward.div_10, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm2.backward.reduce_12 = stablehlo.reduce(%blocks.0.norm2.backward.mul_5 init: %blocks.0.norm2.backward.const_7) applies stablehlo.add across dimensions = [2] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<5x25xf32>
    %blocks.0.norm2.backward.div_13 = stablehlo.divide %blocks.0.norm2.backward.reduce_12, %blocks.0.norm2.backward.const_9 : tensor<5x25xf32>
    %blocks.0.norm2.backward.bcast_14 = stablehlo.broadcast_in_dim %blocks.0.norm2.backward.div_13, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm2.backward.sub_15 = stablehlo.subtract %blocks.0.norm2.backward.mul_5, %blocks.0.norm2.backward.bcast_14 : tensor<5x25x16xf32>
    %blocks.0.norm2.backward.mul_16 = stablehlo.multiply %blocks.0.norm2.backward.mul_3, %blocks.0.norm2.backward.bcast_11 : tensor<5x25x16xf32>
    %blocks.0.norm2.backward.sub_17 = stablehlo.subtract %blocks.0.norm2.backward.sub_15, %blocks.0.norm2.backward.mul_16 : tensor<5x25x16xf32>
    %blocks.0.norm2.backward.mul_18 = stablehlo.multiply %blocks.0.norm2.backward.sub_17, %blocks.0.norm2.backward.bcast_2 : tensor<5x25x16xf32>
    %blocks.0.norm2.backward.add_19 = stablehlo.add %blocks.0.out.grad, %blocks.0.norm2.backward.mul_18 : tensor<5x25x16xf32>
    %blocks.0.norm2.backward.mul_20 = stablehlo.multiply %blocks.0.norm2.out.grad, %blocks.0.norm2.backward.mul_3 : tensor<5x25x16xf32>
    %blocks.0.norm2.weight.grad = stablehlo.reduce(%blocks.0.norm2.backward.mul_20 init: %blocks.0.norm2.backward.const_7) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm2.bias.grad = stablehlo.reduce(%blocks.0.norm2.out.grad init: %blocks.0.norm2.backward.const_7) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.0.attn.proj.out.grad = stablehlo.multiply %blocks.0.norm2.backward.add_19, %blocks.0.bcast_0 : tensor<5x25x16xf32>
    %blocks.0.attn.proj.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.attn.proj.bias.grad = stablehlo.reduce(%blocks.0.attn.proj.out.grad init: %blocks.0.attn.proj.backward.const_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.0.attn.proj.backward.reshape_1 = stablehlo.reshape %blocks.0.attn.proj.out.grad : (tensor<5x25x16xf32>) -> tensor<125x16xf32>
    %blocks.0.attn.proj.backward.dot_2 = stablehlo.dot_general %blocks.0.attn.proj.backward.reshape_1, %blocks.0.attn.proj.weight, contracting_dims = [1] x [0] : (tensor<125x16xf32>, tensor<16x16xf32>) -> tensor<125x16xf32>
    %blocks.0.attn.proj.weight.grad = stablehlo.dot_general %blocks.0.attn.proj.backward.reshape_1, %blocks.0.attn.proj.reshape_0, contracting_dims = [0] x [0] : (tensor<125x16xf32>, tensor<125x16xf32>) -> tensor<16x16xf32>
    %blocks.0.attn.proj.backward.reshape_3 = stablehlo.reshape %blocks.0.attn.proj.backward.dot_2 : (tensor<125x16xf32>) -> tensor<5x25x16xf32>
    %blocks.0.attn.backward.reshape_0 = stablehlo.reshape %blocks.0.attn.proj.backward.reshape_3 : (tensor<5x25x16xf32>) -> tensor<5x25x2x8xf32>
    %blocks.0.attn.backward.dot_1 = stablehlo.dot_general %blocks.0.attn.backward.reshape_0, %blocks.0.attn.reshape_6, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<5x25x2x8xf32>, tensor<5x25x2x8xf32>) -> tensor<5x2x25x25xf32>
    %blocks.0.attn.backward.dot_2 = stablehlo.dot_general %blocks.0.attn.mul_20, %blocks.0.attn.backward.reshape_0, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [1] : (tensor<5x2x25x25xf32>, tensor<5x25x2x8xf32>) -> tensor<5x2x25x8xf32>
    %blocks.0.attn.backward.transpose_3 = stablehlo.transpose %blocks.0.attn.backward.dot_2, dims = [0, 2, 1, 3] : (tensor<5x2x25x8xf32>) -> tensor<5x25x2x8xf32>
    %blocks.0.attn.backward.mul_4 = stablehlo.multiply %blocks.0.attn.backward.dot_1, %blocks.0.attn.mul_20 : tensor<5x2x25x25xf32>
    %blocks.0.attn.backward.const_5 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.attn.backward.reduce_6 = stablehlo.reduce(%blocks.0.attn.backward.mul_4 init: %blocks.0.attn.backward.const_5) applies stablehlo.add across dimensions = [3] : (tensor<5x2x25x25xf32>, tensor<f32>) -> tensor<5x2x25xf32>
    %blocks.0.attn.backward.bcast_7 = stablehlo.broadcast_in_dim %blocks.0.attn.backward.reduce_6, dims = [0, 1, 2] : (tensor<5x2x25xf32>) -> tensor<5x2x25x25xf32>
    %blocks.0.attn.backward.sub_8 = stablehlo.subtract %blocks.0.attn.backward.dot_1, %blocks.0.attn.backward.bcast_7 : tensor<5x2x25x25xf32>
    %blocks.0.attn.backward.mul_9 = stablehlo.multiply %blocks.0.attn.mul_20, %blocks.0.attn.backward.sub_8 : tensor<5x2x25x25xf32>
    %blocks.0.attn.backward.dot_10 = stablehlo.dot_general %blocks.0.attn.backward.mul_9, %blocks.0.attn.reshape_4, batching_dims = [0, 1] x [0, 2], contracting_dims = [3] x [1] : (tensor<5x2x25x25xf32>, tensor<5x25x2x8xf32>) -> tensor<5x2x25x8xf32>
    %blocks.0.attn.backward.transpose_11 = stablehlo.transpose %blocks.0.attn.backward.dot_10, dims = [0, 2, 1, 3] : (tensor<5x2x25x8xf32>) -> tensor<5x25x2x8xf32>
    %blocks.0.attn.backward.dot_12 = stablehlo.dot_general %blocks.0.attn.mul_8, %blocks.0.attn.backward.mul_9, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [2] : (tensor<5x25x2x8xf32>, tensor<5x2x25x25xf32>) -> tensor<5x2x8x25xf32>
    %blocks.0.attn.backward.transpose_13 = stablehlo.transpose %blocks.0.attn.backward.dot_12, dims = [0, 3, 1, 2] : (tensor<5x2x8x25xf32>) -> tensor<5x25x2x8xf32>
    %blocks.0.attn.backward.mul_14 = stablehlo.multiply %blocks.0.attn.backward.transpose_11, %blocks.0.attn.const_7 : tensor<5x25x2x8xf32>
    %blocks.0.attn.backward.reshape_15 = stablehlo.reshape %blocks.0.attn.backward.transpose_3 : (tensor<5x25x2x8xf32>) -> tensor<5x25x1x2x8xf32>
    %blocks.0.attn.backward.pad_16 = stablehlo.pad %blocks.0.attn.backward.reshape_15, %blocks.0.attn.backward.const_5, low = [0, 0, 2, 0, 0], high = [0, 0, 0, 0, 0], interior = [0, 0, 0, 0, 0] : (tensor<5x25x1x2x8xf32>, tensor<f32>) -> tensor<5x25x3x2x8xf32>
    %blocks.0.attn.backward.reshape_17 = stablehlo.reshape %blocks.0.attn.backward.transpose_13 : (tensor<5x25x2x8xf32>) -> tensor<5x25x1x2x8xf32>
    %blocks.0.attn.backward.pad_18 = stablehlo.pad %blocks.0.attn.backward.reshape_17, %blocks.0.attn.backward.const_5, low = [0, 0, 1, 0, 0], high = [0, 0, 1, 0, 0], interior = [0, 0, 0, 0, 0] : (tensor<5x25x1x2x8xf32>, tensor<f32>) -> tensor<5x25x3x2x8xf32>
    %blocks.0.attn.backward.add_19 = stablehlo.add %blocks.0.attn.backward.pad_16, %blocks.0.attn.backward.pad_18 : tensor<5x25x3x2x8xf32>
    %blocks.0.attn.backward.reshape_20 = stablehlo.reshape %blocks.0.attn.backward.mul_14 : (tensor<5x25x2x8xf32>) -> tensor<5x25x1x2x8xf32>
    %blocks.0.attn.backward.pad_21 = stablehlo.pad %blocks.0.attn.backward.reshape_20, %blocks.0.attn.backward.const_5, low = [0, 0, 0, 0, 0], high = [0, 0, 2, 0, 0], interior = [0, 0, 0, 0, 0] : (tensor<5x25x1x2x8xf32>, tensor<f32>) -> tensor<5x25x3x2x8xf32>
    %blocks.0.attn.backward.add_22 = stablehlo.add %blocks.0.attn.backward.add_19, %blocks.0.attn.backward.pad_21 : tensor<5x25x3x2x8xf32>
    %blocks.0.attn.qkv.out.grad = stablehlo.reshape %blocks.0.attn.backward.add_22 : (tensor<5x25x3x2x8xf32>) -> tensor<5x25x48xf32>
    %blocks.0.attn.qkv.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.attn.qkv.bias.grad = stablehlo.reduce(%blocks.0.attn.qkv.out.grad init: %blocks.0.attn.qkv.backward.const_0) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x25x48xf32>, tensor<f32>) -> tensor<48xf32>
    %blocks.0.attn.qkv.backward.reshape_1 = stablehlo.reshape %blocks.0.attn.qkv.out.grad : (tensor<5x25x48xf32>) -> tensor<125x48xf32>
    %blocks.0.attn.qkv.backward.dot_2 = stablehlo.dot_general %blocks.0.attn.qkv.backward.reshape_1, %blocks.0.attn.qkv.weight, contracting_dims = [1] x [0] : (tensor<125x48xf32>, tensor<48x16xf32>) -> tensor<125x16xf32>
    %blocks.0.attn.qkv.weight.grad = stablehlo.dot_general %blocks.0.attn.qkv.backward.reshape_1, %blocks.0.attn.qkv.reshape_0, contracting_dims = [0] x [0] : (tensor<125x48xf32>, tensor<125x16xf32>) -> tensor<48x16xf32>
    %blocks.0.norm1.out.grad = stablehlo.reshape %blocks.0.attn.qkv.backward.dot_2 : (tensor<125x16xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm1.backward.bcast_0 = stablehlo.broadcast_in_dim %blocks.0.norm1.div_3, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm1.backward.sub_1 = stablehlo.subtract %add_4, %blocks.0.norm1.backward.bcast_0 : tensor<5x25x16xf32>
    %blocks.0.norm1.backward.bcast_2 = stablehlo.broadcast_in_dim %blocks.0.norm1.rsqrt_12, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm1.backward.mul_3 = stablehlo.multiply %blocks.0.norm1.backward.sub_1, %blocks.0.norm1.backward.bcast_2 : tensor<5x25x16xf32>
    %blocks.0.norm1.backward.bcast_4 = stablehlo.broadcast_in_dim %blocks.0.norm1.weight, dims = [2] : (tensor<16xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm1.backward.mul_5 = stablehlo.multiply %blocks.0.norm1.out.grad, %blocks.0.norm1.backward.bcast_4 : tensor<5x25x16xf32>
    %blocks.0.norm1.backward.mul_6 = stablehlo.multiply %blocks.0.norm1.backward.mul_5, %blocks.0.norm1.backward.mul_3 : tensor<5x25x16xf32>
    %blocks.0.norm1.backward.const_7 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.norm1.backward.reduce_8 = stablehlo.reduce(%blocks.0.norm1.backward.mul_6 init: %blocks.0.norm1.backward.const_7) applies stablehlo.add across dimensions = [2] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<5x25xf32>
    %blocks.0.norm1.backward.const_9 = stablehlo.constant dense<16.0> : tensor<5x25xf32>
    %blocks.0.norm1.backward.div_10 = stablehlo.divide %blocks.0.norm1.backward.reduce_8, %blocks.0.norm1.backward.const_9 : tensor<5x25xf32>
    %blocks.0.norm1.backward.bcast_11 = stablehlo.broadcast_in_dim %blocks.0.norm1.backward.div_10, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm1.backward.reduce_12 = stablehlo.reduce(%blocks.0.norm1.backward.mul_5 init: %blocks.0.norm1.backward.const_7) applies stablehlo.add across dimensions = [2] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<5x25xf32>
    %blocks.0.norm1.backward.div_13 = stablehlo.divide %blocks.0.norm1.backward.reduce_12, %blocks.0.norm1.backward.const_9 : tensor<5x25xf32>
    %blocks.0.norm1.backward.bcast_14 = stablehlo.broadcast_in_dim %blocks.0.norm1.backward.div_13, dims = [0, 1] : (tensor<5x25xf32>) -> tensor<5x25x16xf32>
    %blocks.0.norm1.backward.sub_15 = stablehlo.subtract %blocks.0.norm1.backward.mul_5, %blocks.0.norm1.backward.bcast_14 : tensor<5x25x16xf32>
    %blocks.0.norm1.backward.mul_16 = stablehlo.multiply %blocks.0.norm1.backward.mul_3, %blocks.0.norm1.backward.bcast_11 : tensor<5x25x16xf32>
    %blocks.0.norm1.backward.sub_17 = stablehlo.subtract %blocks.0.norm1.backward.sub_15, %blocks.0.norm1.backward.mul_16 : tensor<5x25x16xf32>
    %blocks.0.norm1.backward.mul_18 = stablehlo.multiply %blocks.0.norm1.backward.sub_17, %blocks.0.norm1.backward.bcast_2 : tensor<5x25x16xf32>
    %blocks.0.norm1.backward.add_19 = stablehlo.add %blocks.0.norm2.backward.add_19, %blocks.0.norm1.backward.mul_18 : tensor<5x25x16xf32>
    %blocks.0.norm1.backward.mul_20 = stablehlo.multiply %blocks.0.norm1.out.grad, %blocks.0.norm1.backward.mul_3 : tensor<5x25x16xf32>
    %blocks.0.norm1.weight.grad = stablehlo.reduce(%blocks.0.norm1.backward.mul_20 init: %blocks.0.norm1.backward.const_7) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm1.bias.grad = stablehlo.reduce(%blocks.0.norm1.out.grad init: %blocks.0.norm1.backward.const_7) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<16xf32>
    %backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %backward.reduce_1 = stablehlo.reduce(%blocks.0.norm1.backward.add_19 init: %backward.const_0) applies stablehlo.add across dimensions = [0] : (tensor<5x25x16xf32>, tensor<f32>) -> tensor<25x16xf32>
    %pos_embed.grad = stablehlo.reshape %backward.reduce_1 : (tensor<25x16xf32>) -> tensor<1x25x16xf32>
    %backward.slice_2 = stablehlo.slice %blocks.0.norm1.backward.add_19 [0:5, 0:1, 0:16] : (tensor<5x25x16xf32>) -> tensor<5x1x16xf32>
    %backward.slice_3 = stablehlo.slice %blocks.0.norm1.backward.add_19 [0:5, 1:25, 0:16] : (tensor<5x25x16xf32>) -> tensor<5x24x16xf32>
    %backward.reduce_4 = stablehlo.reduce(%backward.slice_2 init: %backward.const_0) applies stablehlo.add across dimensions = [0] : (tensor<5x1x16xf32>, tensor<f32>) -> tensor<1x16xf32>
    %cls_token.grad = stablehlo.reshape %backward.reduce_4 : (tensor<1x16xf32>) -> tensor<1x1x16xf32>
    %patch_embed.proj.out.grad = stablehlo.reshape %backward.slice_3 : (tensor<5x24x16xf32>) -> tensor<5x4x6x16xf32>
    %patch_embed.proj.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %patch_embed.proj.bias.grad = stablehlo.reduce(%patch_embed.proj.out.grad init: %patch_embed.proj.backward.const_0) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<5x4x6x16xf32>, tensor<f32>) -> tensor<16xf32>
    %patch_embed.proj.backward.reshape_1 = stablehlo.reshape %patch_embed.proj.out.grad : (tensor<5x4x6x16xf32>) -> tensor<120x16xf32>
    %patch_embed.proj.backward.slice_2 = stablehlo.slice %images [0:5, 0:16, 0:24, 0:3] : (tensor<5x18x26x3xf32>) -> tensor<5x16x24x3xf32>
    %patch_embed.proj.backward.reshape_3 = stablehlo.reshape %patch_embed.proj.backward.slice_2 : (tensor<5x16x24x3xf32>) -> tensor<5x4x4x6x4x3xf32>
    %patch_embed.proj.backward.transpose_4 = stablehlo.transpose %patch_embed.proj.backward.reshape_3, dims = [0, 1, 3, 2, 4, 5] : (tensor<5x4x4x6x4x3xf32>) -> tensor<5x4x6x4x4x3xf32>
    %patch_embed.proj.backward.reshape_5 = stablehlo.reshape %patch_embed.proj.backward.transpose_4 : (tensor<5x4x6x4x4x3xf32>) -> tensor<120x48xf32>
    %patch_embed.proj.backward.dot_6 = stablehlo.dot_general %patch_embed.proj.backward.reshape_1, %patch_embed.proj.backward.reshape_5, contracting_dims = [0] x [0] : (tensor<120x16xf32>, tensor<120x48xf32>) -> tensor<16x48xf32>
    %patch_embed.proj.backward.reshape_7 = stablehlo.reshape %patch_embed.proj.backward.dot_6 : (tensor<16x48xf32>) -> tensor<16x4x4x3xf32>
    %patch_embed.proj.weight.grad = stablehlo.transpose %patch_embed.proj.backward.reshape_7, dims = [0, 3, 1, 2] : (tensor<16x4x4x3xf32>) -> tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.reshape_0 = stablehlo.reshape %patch_embed.proj.weight.grad : (tensor<16x3x4x4xf32>) -> tensor<768xf32>
    %patch_embed.proj.weight.update.mul_1 = stablehlo.multiply %patch_embed.proj.weight.update.reshape_0, %patch_embed.proj.weight.update.reshape_0 : tensor<768xf32>
    %patch_embed.proj.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %patch_embed.proj.weight.update.reduce_3 = stablehlo.reduce(%patch_embed.proj.weight.update.mul_1 init: %patch_embed.proj.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<768xf32>, tensor<f32>) -> tensor<f32>
    %patch_embed.proj.weight.squares_so_far = stablehlo.add %patch_embed.proj.backward.const_0, %patch_embed.proj.weight.update.reduce_3 : tensor<f32>
    %patch_embed.proj.weight.update.abs_4 = stablehlo.abs %patch_embed.proj.weight.update.reshape_0 : tensor<768xf32>
    %patch_embed.proj.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %patch_embed.proj.weight.update.reduce_6 = stablehlo.reduce(%patch_embed.proj.weight.update.abs_4 init: %patch_embed.proj.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<768xf32>, tensor<f32>) -> tensor<f32>
    %patch_embed.proj.weight.largest_so_far = stablehlo.maximum %patch_embed.proj.backward.const_0, %patch_embed.proj.weight.update.reduce_6 : tensor<f32>
    %patch_embed.proj.bias.update.mul_0 = stablehlo.multiply %patch_embed.proj.bias.grad, %patch_embed.proj.bias.grad : tensor<16xf32>
    %patch_embed.proj.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %patch_embed.proj.bias.update.reduce_2 = stablehlo.reduce(%patch_embed.proj.bias.update.mul_0 init: %patch_embed.proj.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %patch_embed.proj.bias.squares_so_far = stablehlo.add %patch_embed.proj.weight.squares_so_far, %patch_embed.proj.bias.update.reduce_2 : tensor<f32>
    %patch_embed.proj.bias.update.abs_3 = stablehlo.abs %patch_embed.proj.bias.grad : tensor<16xf32>
    %patch_embed.proj.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %patch_embed.proj.bias.update.reduce_5 = stablehlo.reduce(%patch_embed.proj.bias.update.abs_3 init: %patch_embed.proj.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %patch_embed.proj.bias.largest_so_far = stablehlo.maximum %patch_embed.proj.weight.largest_so_far, %patch_embed.proj.bias.update.reduce_5 : tensor<f32>
    %cls_token.update.reshape_0 = stablehlo.reshape %cls_token.grad : (tensor<1x1x16xf32>) -> tensor<16xf32>
    %cls_token.update.mul_1 = stablehlo.multiply %cls_token.update.reshape_0, %cls_token.update.reshape_0 : tensor<16xf32>
    %cls_token.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %cls_token.update.reduce_3 = stablehlo.reduce(%cls_token.update.mul_1 init: %cls_token.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %cls_token.squares_so_far = stablehlo.add %patch_embed.proj.bias.squares_so_far, %cls_token.update.reduce_3 : tensor<f32>
    %cls_token.update.abs_4 = stablehlo.abs %cls_token.update.reshape_0 : tensor<16xf32>
    %cls_token.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %cls_token.update.reduce_6 = stablehlo.reduce(%cls_token.update.abs_4 init: %cls_token.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %cls_token.largest_so_far = stablehlo.maximum %patch_embed.proj.bias.largest_so_far, %cls_token.update.reduce_6 : tensor<f32>
    %pos_embed.update.reshape_0 = stablehlo.reshape %pos_embed.grad : (tensor<1x25x16xf32>) -> tensor<400xf32>
    %pos_embed.update.mul_1 = stablehlo.multiply %pos_embed.update.reshape_0, %pos_embed.update.reshape_0 : tensor<400xf32>
    %pos_embed.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %pos_embed.update.reduce_3 = stablehlo.reduce(%pos_embed.update.mul_1 init: %pos_embed.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<400xf32>, tensor<f32>) -> tensor<f32>
    %pos_embed.squares_so_far = stablehlo.add %cls_token.squares_so_far, %pos_embed.update.reduce_3 : tensor<f32>
    %pos_embed.update.abs_4 = stablehlo.abs %pos_embed.update.reshape_0 : tensor<400xf32>
    %pos_embed.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %pos_embed.update.reduce_6 = stablehlo.reduce(%pos_embed.update.abs_4 init: %pos_embed.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<400xf32>, tensor<f32>) -> tensor<f32>
    %pos_embed.largest_so_far = stablehlo.maximum %cls_token.largest_so_far, %pos_embed.update.reduce_6 : tensor<f32>
    %blocks.0.norm1.weight.update.mul_0 = stablehlo.multiply %blocks.0.norm1.weight.grad, %blocks.0.norm1.weight.grad : tensor<16xf32>
    %blocks.0.norm1.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.norm1.weight.update.reduce_2 = stablehlo.reduce(%blocks.0.norm1.weight.update.mul_0 init: %blocks.0.norm1.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.norm1.weight.squares_so_far = stablehlo.add %pos_embed.squares_so_far, %blocks.0.norm1.weight.update.reduce_2 : tensor<f32>
    %blocks.0.norm1.weight.update.abs_3 = stablehlo.abs %blocks.0.norm1.weight.grad : tensor<16xf32>
    %blocks.0.norm1.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.0.norm1.weight.update.reduce_5 = stablehlo.reduce(%blocks.0.norm1.weight.update.abs_3 init: %blocks.0.norm1.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.norm1.weight.largest_so_far = stablehlo.maximum %pos_embed.largest_so_far, %blocks.0.norm1.weight.update.reduce_5 : tensor<f32>
    %blocks.0.norm1.bias.update.mul_0 = stablehlo.multiply %blocks.0.norm1.bias.grad, %blocks.0.norm1.bias.grad : tensor<16xf32>
    %blocks.0.norm1.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.norm1.bias.update.reduce_2 = stablehlo.reduce(%blocks.0.norm1.bias.update.mul_0 init: %blocks.0.norm1.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.norm1.bias.squares_so_far = stablehlo.add %blocks.0.norm1.weight.squares_so_far, %blocks.0.norm1.bias.update.reduce_2 : tensor<f32>
    %blocks.0.norm1.bias.update.abs_3 = stablehlo.abs %blocks.0.norm1.bias.grad : tensor<16xf32>
    %blocks.0.norm1.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.0.norm1.bias.update.reduce_5 = stablehlo.reduce(%blocks.0.norm1.bias.update.abs_3 init: %blocks.0.norm1.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.norm1.bias.largest_so_far = stablehlo.maximum %blocks.0.norm1.weight.largest_so_far, %blocks.0.norm1.bias.update.reduce_5 : tensor<f32>
    %blocks.0.attn.qkv.weight.update.reshape_0 = stablehlo.reshape %blocks.0.attn.qkv.weight.grad : (tensor<48x16xf32>) -> tensor<768xf32>
    %blocks.0.attn.qkv.weight.update.mul_1 = stablehlo.multiply %blocks.0.attn.qkv.weight.update.reshape_0, %blocks.0.attn.qkv.weight.update.reshape_0 : tensor<768xf32>
    %blocks.0.attn.qkv.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.attn.qkv.weight.update.reduce_3 = stablehlo.reduce(%blocks.0.attn.qkv.weight.update.mul_1 init: %blocks.0.attn.qkv.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<768xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.attn.qkv.weight.squares_so_far = stablehlo.add %blocks.0.norm1.bias.squares_so_far, %blocks.0.attn.qkv.weight.update.reduce_3 : tensor<f32>
    %blocks.0.attn.qkv.weight.update.abs_4 = stablehlo.abs %blocks.0.attn.qkv.weight.update.reshape_0 : tensor<768xf32>
    %blocks.0.attn.qkv.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.0.attn.qkv.weight.update.reduce_6 = stablehlo.reduce(%blocks.0.attn.qkv.weight.update.abs_4 init: %blocks.0.attn.qkv.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<768xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.attn.qkv.weight.largest_so_far = stablehlo.maximum %blocks.0.norm1.bias.largest_so_far, %blocks.0.attn.qkv.weight.update.reduce_6 : tensor<f32>
    %blocks.0.attn.qkv.bias.update.mul_0 = stablehlo.multiply %blocks.0.attn.qkv.bias.grad, %blocks.0.attn.qkv.bias.grad : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.attn.qkv.bias.update.reduce_2 = stablehlo.reduce(%blocks.0.attn.qkv.bias.update.mul_0 init: %blocks.0.attn.qkv.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<48xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.attn.qkv.bias.squares_so_far = stablehlo.add %blocks.0.attn.qkv.weight.squares_so_far, %blocks.0.attn.qkv.bias.update.reduce_2 : tensor<f32>
    %blocks.0.attn.qkv.bias.update.abs_3 = stablehlo.abs %blocks.0.attn.qkv.bias.grad : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.0.attn.qkv.bias.update.reduce_5 = stablehlo.reduce(%blocks.0.attn.qkv.bias.update.abs_3 init: %blocks.0.attn.qkv.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<48xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.attn.qkv.bias.largest_so_far = stablehlo.maximum %blocks.0.attn.qkv.weight.largest_so_far, %blocks.0.attn.qkv.bias.update.reduce_5 : tensor<f32>
    %blocks.0.attn.proj.weight.update.reshape_0 = stablehlo.reshape %blocks.0.attn.proj.weight.grad : (tensor<16x16xf32>) -> tensor<256xf32>
    %blocks.0.attn.proj.weight.update.mul_1 = stablehlo.multiply %blocks.0.attn.proj.weight.update.reshape_0, %blocks.0.attn.proj.weight.update.reshape_0 : tensor<256xf32>
    %blocks.0.attn.proj.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.attn.proj.weight.update.reduce_3 = stablehlo.reduce(%blocks.0.attn.proj.weight.update.mul_1 init: %blocks.0.attn.proj.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<256xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.attn.proj.weight.squares_so_far = stablehlo.add %blocks.0.attn.qkv.bias.squares_so_far, %blocks.0.attn.proj.weight.update.reduce_3 : tensor<f32>
    %blocks.0.attn.proj.weight.update.abs_4 = stablehlo.abs %blocks.0.attn.proj.weight.update.reshape_0 : tensor<256xf32>
    %blocks.0.attn.proj.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.0.attn.proj.weight.update.reduce_6 = stablehlo.reduce(%blocks.0.attn.proj.weight.update.abs_4 init: %blocks.0.attn.proj.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<256xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.attn.proj.weight.largest_so_far = stablehlo.maximum %blocks.0.attn.qkv.bias.largest_so_far, %blocks.0.attn.proj.weight.update.reduce_6 : tensor<f32>
    %blocks.0.attn.proj.bias.update.mul_0 = stablehlo.multiply %blocks.0.attn.proj.bias.grad, %blocks.0.attn.proj.bias.grad : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.attn.proj.bias.update.reduce_2 = stablehlo.reduce(%blocks.0.attn.proj.bias.update.mul_0 init: %blocks.0.attn.proj.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.attn.proj.bias.squares_so_far = stablehlo.add %blocks.0.attn.proj.weight.squares_so_far, %blocks.0.attn.proj.bias.update.reduce_2 : tensor<f32>
    %blocks.0.attn.proj.bias.update.abs_3 = stablehlo.abs %blocks.0.attn.proj.bias.grad : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.0.attn.proj.bias.update.reduce_5 = stablehlo.reduce(%blocks.0.attn.proj.bias.update.abs_3 init: %blocks.0.attn.proj.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.attn.proj.bias.largest_so_far = stablehlo.maximum %blocks.0.attn.proj.weight.largest_so_far, %blocks.0.attn.proj.bias.update.reduce_5 : tensor<f32>
    %blocks.0.norm2.weight.update.mul_0 = stablehlo.multiply %blocks.0.norm2.weight.grad, %blocks.0.norm2.weight.grad : tensor<16xf32>
    %blocks.0.norm2.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.norm2.weight.update.reduce_2 = stablehlo.reduce(%blocks.0.norm2.weight.update.mul_0 init: %blocks.0.norm2.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.norm2.weight.squares_so_far = stablehlo.add %blocks.0.attn.proj.bias.squares_so_far, %blocks.0.norm2.weight.update.reduce_2 : tensor<f32>
    %blocks.0.norm2.weight.update.abs_3 = stablehlo.abs %blocks.0.norm2.weight.grad : tensor<16xf32>
    %blocks.0.norm2.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.0.norm2.weight.update.reduce_5 = stablehlo.reduce(%blocks.0.norm2.weight.update.abs_3 init: %blocks.0.norm2.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.norm2.weight.largest_so_far = stablehlo.maximum %blocks.0.attn.proj.bias.largest_so_far, %blocks.0.norm2.weight.update.reduce_5 : tensor<f32>
    %blocks.0.norm2.bias.update.mul_0 = stablehlo.multiply %blocks.0.norm2.bias.grad, %blocks.0.norm2.bias.grad : tensor<16xf32>
    %blocks.0.norm2.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.norm2.bias.update.reduce_2 = stablehlo.reduce(%blocks.0.norm2.bias.update.mul_0 init: %blocks.0.norm2.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.norm2.bias.squares_so_far = stablehlo.add %blocks.0.norm2.weight.squares_so_far, %blocks.0.norm2.bias.update.reduce_2 : tensor<f32>
    %blocks.0.norm2.bias.update.abs_3 = stablehlo.abs %blocks.0.norm2.bias.grad : tensor<16xf32>
    %blocks.0.norm2.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.0.norm2.bias.update.reduce_5 = stablehlo.reduce(%blocks.0.norm2.bias.update.abs_3 init: %blocks.0.norm2.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.norm2.bias.largest_so_far = stablehlo.maximum %blocks.0.norm2.weight.largest_so_far, %blocks.0.norm2.bias.update.reduce_5 : tensor<f32>
    %blocks.0.mlp.fc1.weight.update.reshape_0 = stablehlo.reshape %blocks.0.mlp.fc1.weight.grad : (tensor<64x16xf32>) -> tensor<1024xf32>
    %blocks.0.mlp.fc1.weight.update.mul_1 = stablehlo.multiply %blocks.0.mlp.fc1.weight.update.reshape_0, %blocks.0.mlp.fc1.weight.update.reshape_0 : tensor<1024xf32>
    %blocks.0.mlp.fc1.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.mlp.fc1.weight.update.reduce_3 = stablehlo.reduce(%blocks.0.mlp.fc1.weight.update.mul_1 init: %blocks.0.mlp.fc1.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<1024xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.mlp.fc1.weight.squares_so_far = stablehlo.add %blocks.0.norm2.bias.squares_so_far, %blocks.0.mlp.fc1.weight.update.reduce_3 : tensor<f32>
    %blocks.0.mlp.fc1.weight.update.abs_4 = stablehlo.abs %blocks.0.mlp.fc1.weight.update.reshape_0 : tensor<1024xf32>
    %blocks.0.mlp.fc1.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.0.mlp.fc1.weight.update.reduce_6 = stablehlo.reduce(%blocks.0.mlp.fc1.weight.update.abs_4 init: %blocks.0.mlp.fc1.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<1024xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.mlp.fc1.weight.largest_so_far = stablehlo.maximum %blocks.0.norm2.bias.largest_so_far, %blocks.0.mlp.fc1.weight.update.reduce_6 : tensor<f32>
    %blocks.0.mlp.fc1.bias.update.mul_0 = stablehlo.multiply %blocks.0.mlp.fc1.bias.grad, %blocks.0.mlp.fc1.bias.grad : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.mlp.fc1.bias.update.reduce_2 = stablehlo.reduce(%blocks.0.mlp.fc1.bias.update.mul_0 init: %blocks.0.mlp.fc1.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<64xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.mlp.fc1.bias.squares_so_far = stablehlo.add %blocks.0.mlp.fc1.weight.squares_so_far, %blocks.0.mlp.fc1.bias.update.reduce_2 : tensor<f32>
    %blocks.0.mlp.fc1.bias.update.abs_3 = stablehlo.abs %blocks.0.mlp.fc1.bias.grad : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.0.mlp.fc1.bias.update.reduce_5 = stablehlo.reduce(%blocks.0.mlp.fc1.bias.update.abs_3 init: %blocks.0.mlp.fc1.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<64xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.mlp.fc1.bias.largest_so_far = stablehlo.maximum %blocks.0.mlp.fc1.weight.largest_so_far, %blocks.0.mlp.fc1.bias.update.reduce_5 : tensor<f32>
    %blocks.0.mlp.fc2.weight.update.reshape_0 = stablehlo.reshape %blocks.0.mlp.fc2.weight.grad : (tensor<16x64xf32>) -> tensor<1024xf32>
    %blocks.0.mlp.fc2.weight.update.mul_1 = stablehlo.multiply %blocks.0.mlp.fc2.weight.update.reshape_0, %blocks.0.mlp.fc2.weight.update.reshape_0 : tensor<1024xf32>
    %blocks.0.mlp.fc2.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.mlp.fc2.weight.update.reduce_3 = stablehlo.reduce(%blocks.0.mlp.fc2.weight.update.mul_1 init: %blocks.0.mlp.fc2.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<1024xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.mlp.fc2.weight.squares_so_far = stablehlo.add %blocks.0.mlp.fc1.bias.squares_so_far, %blocks.0.mlp.fc2.weight.update.reduce_3 : tensor<f32>
    %blocks.0.mlp.fc2.weight.update.abs_4 = stablehlo.abs %blocks.0.mlp.fc2.weight.update.reshape_0 : tensor<1024xf32>
    %blocks.0.mlp.fc2.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.0.mlp.fc2.weight.update.reduce_6 = stablehlo.reduce(%blocks.0.mlp.fc2.weight.update.abs_4 init: %blocks.0.mlp.fc2.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<1024xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.mlp.fc2.weight.largest_so_far = stablehlo.maximum %blocks.0.mlp.fc1.bias.largest_so_far, %blocks.0.mlp.fc2.weight.update.reduce_6 : tensor<f32>
    %blocks.0.mlp.fc2.bias.update.mul_0 = stablehlo.multiply %blocks.0.mlp.fc2.bias.grad, %blocks.0.mlp.fc2.bias.grad : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.0.mlp.fc2.bias.update.reduce_2 = stablehlo.reduce(%blocks.0.mlp.fc2.bias.update.mul_0 init: %blocks.0.mlp.fc2.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.mlp.fc2.bias.squares_so_far = stablehlo.add %blocks.0.mlp.fc2.weight.squares_so_far, %blocks.0.mlp.fc2.bias.update.reduce_2 : tensor<f32>
    %blocks.0.mlp.fc2.bias.update.abs_3 = stablehlo.abs %blocks.0.mlp.fc2.bias.grad : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.0.mlp.fc2.bias.update.reduce_5 = stablehlo.reduce(%blocks.0.mlp.fc2.bias.update.abs_3 init: %blocks.0.mlp.fc2.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.0.mlp.fc2.bias.largest_so_far = stablehlo.maximum %blocks.0.mlp.fc2.weight.largest_so_far, %blocks.0.mlp.fc2.bias.update.reduce_5 : tensor<f32>
    %blocks.1.norm1.weight.update.mul_0 = stablehlo.multiply %blocks.1.norm1.weight.grad, %blocks.1.norm1.weight.grad : tensor<16xf32>
    %blocks.1.norm1.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.norm1.weight.update.reduce_2 = stablehlo.reduce(%blocks.1.norm1.weight.update.mul_0 init: %blocks.1.norm1.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.norm1.weight.squares_so_far = stablehlo.add %blocks.0.mlp.fc2.bias.squares_so_far, %blocks.1.norm1.weight.update.reduce_2 : tensor<f32>
    %blocks.1.norm1.weight.update.abs_3 = stablehlo.abs %blocks.1.norm1.weight.grad : tensor<16xf32>
    %blocks.1.norm1.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.1.norm1.weight.update.reduce_5 = stablehlo.reduce(%blocks.1.norm1.weight.update.abs_3 init: %blocks.1.norm1.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.norm1.weight.largest_so_far = stablehlo.maximum %blocks.0.mlp.fc2.bias.largest_so_far, %blocks.1.norm1.weight.update.reduce_5 : tensor<f32>
    %blocks.1.norm1.bias.update.mul_0 = stablehlo.multiply %blocks.1.norm1.bias.grad, %blocks.1.norm1.bias.grad : tensor<16xf32>
    %blocks.1.norm1.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.norm1.bias.update.reduce_2 = stablehlo.reduce(%blocks.1.norm1.bias.update.mul_0 init: %blocks.1.norm1.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.norm1.bias.squares_so_far = stablehlo.add %blocks.1.norm1.weight.squares_so_far, %blocks.1.norm1.bias.update.reduce_2 : tensor<f32>
    %blocks.1.norm1.bias.update.abs_3 = stablehlo.abs %blocks.1.norm1.bias.grad : tensor<16xf32>
    %blocks.1.norm1.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.1.norm1.bias.update.reduce_5 = stablehlo.reduce(%blocks.1.norm1.bias.update.abs_3 init: %blocks.1.norm1.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.norm1.bias.largest_so_far = stablehlo.maximum %blocks.1.norm1.weight.largest_so_far, %blocks.1.norm1.bias.update.reduce_5 : tensor<f32>
    %blocks.1.attn.qkv.weight.update.reshape_0 = stablehlo.reshape %blocks.1.attn.qkv.weight.grad : (tensor<48x16xf32>) -> tensor<768xf32>
    %blocks.1.attn.qkv.weight.update.mul_1 = stablehlo.multiply %blocks.1.attn.qkv.weight.update.reshape_0, %blocks.1.attn.qkv.weight.update.reshape_0 : tensor<768xf32>
    %blocks.1.attn.qkv.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.attn.qkv.weight.update.reduce_3 = stablehlo.reduce(%blocks.1.attn.qkv.weight.update.mul_1 init: %blocks.1.attn.qkv.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<768xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.attn.qkv.weight.squares_so_far = stablehlo.add %blocks.1.norm1.bias.squares_so_far, %blocks.1.attn.qkv.weight.update.reduce_3 : tensor<f32>
    %blocks.1.attn.qkv.weight.update.abs_4 = stablehlo.abs %blocks.1.attn.qkv.weight.update.reshape_0 : tensor<768xf32>
    %blocks.1.attn.qkv.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.1.attn.qkv.weight.update.reduce_6 = stablehlo.reduce(%blocks.1.attn.qkv.weight.update.abs_4 init: %blocks.1.attn.qkv.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<768xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.attn.qkv.weight.largest_so_far = stablehlo.maximum %blocks.1.norm1.bias.largest_so_far, %blocks.1.attn.qkv.weight.update.reduce_6 : tensor<f32>
    %blocks.1.attn.qkv.bias.update.mul_0 = stablehlo.multiply %blocks.1.attn.qkv.bias.grad, %blocks.1.attn.qkv.bias.grad : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.attn.qkv.bias.update.reduce_2 = stablehlo.reduce(%blocks.1.attn.qkv.bias.update.mul_0 init: %blocks.1.attn.qkv.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<48xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.attn.qkv.bias.squares_so_far = stablehlo.add %blocks.1.attn.qkv.weight.squares_so_far, %blocks.1.attn.qkv.bias.update.reduce_2 : tensor<f32>
    %blocks.1.attn.qkv.bias.update.abs_3 = stablehlo.abs %blocks.1.attn.qkv.bias.grad : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.1.attn.qkv.bias.update.reduce_5 = stablehlo.reduce(%blocks.1.attn.qkv.bias.update.abs_3 init: %blocks.1.attn.qkv.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<48xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.attn.qkv.bias.largest_so_far = stablehlo.maximum %blocks.1.attn.qkv.weight.largest_so_far, %blocks.1.attn.qkv.bias.update.reduce_5 : tensor<f32>
    %blocks.1.attn.proj.weight.update.reshape_0 = stablehlo.reshape %blocks.1.attn.proj.weight.grad : (tensor<16x16xf32>) -> tensor<256xf32>
    %blocks.1.attn.proj.weight.update.mul_1 = stablehlo.multiply %blocks.1.attn.proj.weight.update.reshape_0, %blocks.1.attn.proj.weight.update.reshape_0 : tensor<256xf32>
    %blocks.1.attn.proj.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.attn.proj.weight.update.reduce_3 = stablehlo.reduce(%blocks.1.attn.proj.weight.update.mul_1 init: %blocks.1.attn.proj.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<256xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.attn.proj.weight.squares_so_far = stablehlo.add %blocks.1.attn.qkv.bias.squares_so_far, %blocks.1.attn.proj.weight.update.reduce_3 : tensor<f32>
    %blocks.1.attn.proj.weight.update.abs_4 = stablehlo.abs %blocks.1.attn.proj.weight.update.reshape_0 : tensor<256xf32>
    %blocks.1.attn.proj.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.1.attn.proj.weight.update.reduce_6 = stablehlo.reduce(%blocks.1.attn.proj.weight.update.abs_4 init: %blocks.1.attn.proj.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<256xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.attn.proj.weight.largest_so_far = stablehlo.maximum %blocks.1.attn.qkv.bias.largest_so_far, %blocks.1.attn.proj.weight.update.reduce_6 : tensor<f32>
    %blocks.1.attn.proj.bias.update.mul_0 = stablehlo.multiply %blocks.1.attn.proj.bias.grad, %blocks.1.attn.proj.bias.grad : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.attn.proj.bias.update.reduce_2 = stablehlo.reduce(%blocks.1.attn.proj.bias.update.mul_0 init: %blocks.1.attn.proj.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.attn.proj.bias.squares_so_far = stablehlo.add %blocks.1.attn.proj.weight.squares_so_far, %blocks.1.attn.proj.bias.update.reduce_2 : tensor<f32>
    %blocks.1.attn.proj.bias.update.abs_3 = stablehlo.abs %blocks.1.attn.proj.bias.grad : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.1.attn.proj.bias.update.reduce_5 = stablehlo.reduce(%blocks.1.attn.proj.bias.update.abs_3 init: %blocks.1.attn.proj.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.attn.proj.bias.largest_so_far = stablehlo.maximum %blocks.1.attn.proj.weight.largest_so_far, %blocks.1.attn.proj.bias.update.reduce_5 : tensor<f32>
    %blocks.1.norm2.weight.update.mul_0 = stablehlo.multiply %blocks.1.norm2.weight.grad, %blocks.1.norm2.weight.grad : tensor<16xf32>
    %blocks.1.norm2.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.norm2.weight.update.reduce_2 = stablehlo.reduce(%blocks.1.norm2.weight.update.mul_0 init: %blocks.1.norm2.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.norm2.weight.squares_so_far = stablehlo.add %blocks.1.attn.proj.bias.squares_so_far, %blocks.1.norm2.weight.update.reduce_2 : tensor<f32>
    %blocks.1.norm2.weight.update.abs_3 = stablehlo.abs %blocks.1.norm2.weight.grad : tensor<16xf32>
    %blocks.1.norm2.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.1.norm2.weight.update.reduce_5 = stablehlo.reduce(%blocks.1.norm2.weight.update.abs_3 init: %blocks.1.norm2.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.norm2.weight.largest_so_far = stablehlo.maximum %blocks.1.attn.proj.bias.largest_so_far, %blocks.1.norm2.weight.update.reduce_5 : tensor<f32>
    %blocks.1.norm2.bias.update.mul_0 = stablehlo.multiply %blocks.1.norm2.bias.grad, %blocks.1.norm2.bias.grad : tensor<16xf32>
    %blocks.1.norm2.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.norm2.bias.update.reduce_2 = stablehlo.reduce(%blocks.1.norm2.bias.update.mul_0 init: %blocks.1.norm2.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.norm2.bias.squares_so_far = stablehlo.add %blocks.1.norm2.weight.squares_so_far, %blocks.1.norm2.bias.update.reduce_2 : tensor<f32>
    %blocks.1.norm2.bias.update.abs_3 = stablehlo.abs %blocks.1.norm2.bias.grad : tensor<16xf32>
    %blocks.1.norm2.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.1.norm2.bias.update.reduce_5 = stablehlo.reduce(%blocks.1.norm2.bias.update.abs_3 init: %blocks.1.norm2.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.norm2.bias.largest_so_far = stablehlo.maximum %blocks.1.norm2.weight.largest_so_far, %blocks.1.norm2.bias.update.reduce_5 : tensor<f32>
    %blocks.1.mlp.fc1.weight.update.reshape_0 = stablehlo.reshape %blocks.1.mlp.fc1.weight.grad : (tensor<64x16xf32>) -> tensor<1024xf32>
    %blocks.1.mlp.fc1.weight.update.mul_1 = stablehlo.multiply %blocks.1.mlp.fc1.weight.update.reshape_0, %blocks.1.mlp.fc1.weight.update.reshape_0 : tensor<1024xf32>
    %blocks.1.mlp.fc1.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.mlp.fc1.weight.update.reduce_3 = stablehlo.reduce(%blocks.1.mlp.fc1.weight.update.mul_1 init: %blocks.1.mlp.fc1.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<1024xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.mlp.fc1.weight.squares_so_far = stablehlo.add %blocks.1.norm2.bias.squares_so_far, %blocks.1.mlp.fc1.weight.update.reduce_3 : tensor<f32>
    %blocks.1.mlp.fc1.weight.update.abs_4 = stablehlo.abs %blocks.1.mlp.fc1.weight.update.reshape_0 : tensor<1024xf32>
    %blocks.1.mlp.fc1.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.1.mlp.fc1.weight.update.reduce_6 = stablehlo.reduce(%blocks.1.mlp.fc1.weight.update.abs_4 init: %blocks.1.mlp.fc1.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<1024xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.mlp.fc1.weight.largest_so_far = stablehlo.maximum %blocks.1.norm2.bias.largest_so_far, %blocks.1.mlp.fc1.weight.update.reduce_6 : tensor<f32>
    %blocks.1.mlp.fc1.bias.update.mul_0 = stablehlo.multiply %blocks.1.mlp.fc1.bias.grad, %blocks.1.mlp.fc1.bias.grad : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.mlp.fc1.bias.update.reduce_2 = stablehlo.reduce(%blocks.1.mlp.fc1.bias.update.mul_0 init: %blocks.1.mlp.fc1.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<64xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.mlp.fc1.bias.squares_so_far = stablehlo.add %blocks.1.mlp.fc1.weight.squares_so_far, %blocks.1.mlp.fc1.bias.update.reduce_2 : tensor<f32>
    %blocks.1.mlp.fc1.bias.update.abs_3 = stablehlo.abs %blocks.1.mlp.fc1.bias.grad : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.1.mlp.fc1.bias.update.reduce_5 = stablehlo.reduce(%blocks.1.mlp.fc1.bias.update.abs_3 init: %blocks.1.mlp.fc1.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<64xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.mlp.fc1.bias.largest_so_far = stablehlo.maximum %blocks.1.mlp.fc1.weight.largest_so_far, %blocks.1.mlp.fc1.bias.update.reduce_5 : tensor<f32>
    %blocks.1.mlp.fc2.weight.update.reshape_0 = stablehlo.reshape %blocks.1.mlp.fc2.weight.grad : (tensor<16x64xf32>) -> tensor<1024xf32>
    %blocks.1.mlp.fc2.weight.update.mul_1 = stablehlo.multiply %blocks.1.mlp.fc2.weight.update.reshape_0, %blocks.1.mlp.fc2.weight.update.reshape_0 : tensor<1024xf32>
    %blocks.1.mlp.fc2.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.mlp.fc2.weight.update.reduce_3 = stablehlo.reduce(%blocks.1.mlp.fc2.weight.update.mul_1 init: %blocks.1.mlp.fc2.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<1024xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.mlp.fc2.weight.squares_so_far = stablehlo.add %blocks.1.mlp.fc1.bias.squares_so_far, %blocks.1.mlp.fc2.weight.update.reduce_3 : tensor<f32>
    %blocks.1.mlp.fc2.weight.update.abs_4 = stablehlo.abs %blocks.1.mlp.fc2.weight.update.reshape_0 : tensor<1024xf32>
    %blocks.1.mlp.fc2.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.1.mlp.fc2.weight.update.reduce_6 = stablehlo.reduce(%blocks.1.mlp.fc2.weight.update.abs_4 init: %blocks.1.mlp.fc2.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<1024xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.mlp.fc2.weight.largest_so_far = stablehlo.maximum %blocks.1.mlp.fc1.bias.largest_so_far, %blocks.1.mlp.fc2.weight.update.reduce_6 : tensor<f32>
    %blocks.1.mlp.fc2.bias.update.mul_0 = stablehlo.multiply %blocks.1.mlp.fc2.bias.grad, %blocks.1.mlp.fc2.bias.grad : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %blocks.1.mlp.fc2.bias.update.reduce_2 = stablehlo.reduce(%blocks.1.mlp.fc2.bias.update.mul_0 init: %blocks.1.mlp.fc2.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.mlp.fc2.bias.squares_so_far = stablehlo.add %blocks.1.mlp.fc2.weight.squares_so_far, %blocks.1.mlp.fc2.bias.update.reduce_2 : tensor<f32>
    %blocks.1.mlp.fc2.bias.update.abs_3 = stablehlo.abs %blocks.1.mlp.fc2.bias.grad : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %blocks.1.mlp.fc2.bias.update.reduce_5 = stablehlo.reduce(%blocks.1.mlp.fc2.bias.update.abs_3 init: %blocks.1.mlp.fc2.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %blocks.1.mlp.fc2.bias.largest_so_far = stablehlo.maximum %blocks.1.mlp.fc2.weight.largest_so_far, %blocks.1.mlp.fc2.bias.update.reduce_5 : tensor<f32>
    %norm.weight.update.mul_0 = stablehlo.multiply %norm.weight.grad, %norm.weight.grad : tensor<16xf32>
    %norm.weight.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %norm.weight.update.reduce_2 = stablehlo.reduce(%norm.weight.update.mul_0 init: %norm.weight.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %norm.weight.squares_so_far = stablehlo.add %blocks.1.mlp.fc2.bias.squares_so_far, %norm.weight.update.reduce_2 : tensor<f32>
    %norm.weight.update.abs_3 = stablehlo.abs %norm.weight.grad : tensor<16xf32>
    %norm.weight.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %norm.weight.update.reduce_5 = stablehlo.reduce(%norm.weight.update.abs_3 init: %norm.weight.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %norm.weight.largest_so_far = stablehlo.maximum %blocks.1.mlp.fc2.bias.largest_so_far, %norm.weight.update.reduce_5 : tensor<f32>
    %norm.bias.update.mul_0 = stablehlo.multiply %norm.bias.grad, %norm.bias.grad : tensor<16xf32>
    %norm.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %norm.bias.update.reduce_2 = stablehlo.reduce(%norm.bias.update.mul_0 init: %norm.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %norm.bias.squares_so_far = stablehlo.add %norm.weight.squares_so_far, %norm.bias.update.reduce_2 : tensor<f32>
    %norm.bias.update.abs_3 = stablehlo.abs %norm.bias.grad : tensor<16xf32>
    %norm.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %norm.bias.update.reduce_5 = stablehlo.reduce(%norm.bias.update.abs_3 init: %norm.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<16xf32>, tensor<f32>) -> tensor<f32>
    %norm.bias.largest_so_far = stablehlo.maximum %norm.weight.largest_so_far, %norm.bias.update.reduce_5 : tensor<f32>
    %head.weight.update.reshape_0 = stablehlo.reshape %head.weight.grad : (tensor<10x16xf32>) -> tensor<160xf32>
    %head.weight.update.mul_1 = stablehlo.multiply %head.weight.update.reshape_0, %head.weight.update.reshape_0 : tensor<160xf32>
    %head.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %head.weight.update.reduce_3 = stablehlo.reduce(%head.weight.update.mul_1 init: %head.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<160xf32>, tensor<f32>) -> tensor<f32>
    %head.weight.squares_so_far = stablehlo.add %norm.bias.squares_so_far, %head.weight.update.reduce_3 : tensor<f32>
    %head.weight.update.abs_4 = stablehlo.abs %head.weight.update.reshape_0 : tensor<160xf32>
    %head.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %head.weight.update.reduce_6 = stablehlo.reduce(%head.weight.update.abs_4 init: %head.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<160xf32>, tensor<f32>) -> tensor<f32>
    %head.weight.largest_so_far = stablehlo.maximum %norm.bias.largest_so_far, %head.weight.update.reduce_6 : tensor<f32>
    %head.bias.update.mul_0 = stablehlo.multiply %head.bias.grad, %head.bias.grad : tensor<10xf32>
    %head.bias.update.const_1 = stablehlo.constant dense<0.0> : tensor<f32>
    %head.bias.update.reduce_2 = stablehlo.reduce(%head.bias.update.mul_0 init: %head.bias.update.const_1) applies stablehlo.add across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %head.bias.squares_so_far = stablehlo.add %head.weight.squares_so_far, %head.bias.update.reduce_2 : tensor<f32>
    %head.bias.update.abs_3 = stablehlo.abs %head.bias.grad : tensor<10xf32>
    %head.bias.update.const_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %head.bias.update.reduce_5 = stablehlo.reduce(%head.bias.update.abs_3 init: %head.bias.update.const_4) applies stablehlo.maximum across dimensions = [0] : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %head.bias.largest_so_far = stablehlo.maximum %head.weight.largest_so_far, %head.bias.update.reduce_5 : tensor<f32>
    %grad_norm = stablehlo.sqrt %head.bias.squares_so_far : tensor<f32>
    %update.compare_0 = stablehlo.compare EQ, %head.bias.squares_so_far, %head.bias.squares_so_far : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %update.const_1 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %grad_max = stablehlo.select %update.compare_0, %head.bias.largest_so_far, %update.const_1 : tensor<i1>, tensor<f32>
    %update.const_2 = stablehlo.constant dense<1> : tensor<i32>
    %step.next = stablehlo.add %step, %update.const_2 : tensor<i32>
    %update.convert_3 = stablehlo.convert %step.next : (tensor<i32>) -> tensor<f32>
    %patch_embed.proj.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.mul_8 = stablehlo.multiply %adamw.m.patch_embed.proj.weight, %patch_embed.proj.weight.update.const_7 : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.mul_10 = stablehlo.multiply %patch_embed.proj.weight.grad, %patch_embed.proj.weight.update.const_9 : tensor<16x3x4x4xf32>
    %adamw.m.patch_embed.proj.weight.next = stablehlo.add %patch_embed.proj.weight.update.mul_8, %patch_embed.proj.weight.update.mul_10 : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.mul_11 = stablehlo.multiply %patch_embed.proj.weight.grad, %patch_embed.proj.weight.grad : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.mul_13 = stablehlo.multiply %adamw.v.patch_embed.proj.weight, %patch_embed.proj.weight.update.const_12 : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.mul_15 = stablehlo.multiply %patch_embed.proj.weight.update.mul_11, %patch_embed.proj.weight.update.const_14 : tensor<16x3x4x4xf32>
    %adamw.v.patch_embed.proj.weight.next = stablehlo.add %patch_embed.proj.weight.update.mul_13, %patch_embed.proj.weight.update.mul_15 : tensor<16x3x4x4xf32>
    %update.const_4 = stablehlo.constant dense<-0.105360515> : tensor<f32>
    %update.mul_5 = stablehlo.multiply %update.convert_3, %update.const_4 : tensor<f32>
    %update.exponential_minus_one_6 = stablehlo.exponential_minus_one %update.mul_5 : tensor<f32>
    %update.const_7 = stablehlo.constant dense<-1.0> : tensor<f32>
    %bias_correction1 = stablehlo.divide %update.const_7, %update.exponential_minus_one_6 : tensor<f32>
    %update.const_8 = stablehlo.constant dense<-0.0010005003> : tensor<f32>
    %update.mul_9 = stablehlo.multiply %update.convert_3, %update.const_8 : tensor<f32>
    %update.exponential_minus_one_10 = stablehlo.exponential_minus_one %update.mul_9 : tensor<f32>
    %bias_correction2 = stablehlo.divide %update.const_7, %update.exponential_minus_one_10 : tensor<f32>
    %patch_embed.proj.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.mul_17 = stablehlo.multiply %adamw.m.patch_embed.proj.weight.next, %patch_embed.proj.weight.update.bcast_16 : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.mul_19 = stablehlo.multiply %adamw.v.patch_embed.proj.weight.next, %patch_embed.proj.weight.update.bcast_18 : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.sqrt_20 = stablehlo.sqrt %patch_embed.proj.weight.update.mul_19 : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.add_22 = stablehlo.add %patch_embed.proj.weight.update.sqrt_20, %patch_embed.proj.weight.update.const_21 : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.div_23 = stablehlo.divide %patch_embed.proj.weight.update.mul_17, %patch_embed.proj.weight.update.add_22 : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.mul_25 = stablehlo.multiply %patch_embed.proj.weight, %patch_embed.proj.weight.update.bcast_24 : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.add_26 = stablehlo.add %patch_embed.proj.weight.update.div_23, %patch_embed.proj.weight.update.mul_25 : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.update.mul_28 = stablehlo.multiply %patch_embed.proj.weight.update.add_26, %patch_embed.proj.weight.update.bcast_27 : tensor<16x3x4x4xf32>
    %patch_embed.proj.weight.next = stablehlo.subtract %patch_embed.proj.weight, %patch_embed.proj.weight.update.mul_28 : tensor<16x3x4x4xf32>
    %patch_embed.proj.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %patch_embed.proj.bias.update.mul_7 = stablehlo.multiply %adamw.m.patch_embed.proj.bias, %patch_embed.proj.bias.update.const_6 : tensor<16xf32>
    %patch_embed.proj.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %patch_embed.proj.bias.update.mul_9 = stablehlo.multiply %patch_embed.proj.bias.grad, %patch_embed.proj.bias.update.const_8 : tensor<16xf32>
    %adamw.m.patch_embed.proj.bias.next = stablehlo.add %patch_embed.proj.bias.update.mul_7, %patch_embed.proj.bias.update.mul_9 : tensor<16xf32>
    %patch_embed.proj.bias.update.mul_10 = stablehlo.multiply %patch_embed.proj.bias.grad, %patch_embed.proj.bias.grad : tensor<16xf32>
    %patch_embed.proj.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %patch_embed.proj.bias.update.mul_12 = stablehlo.multiply %adamw.v.patch_embed.proj.bias, %patch_embed.proj.bias.update.const_11 : tensor<16xf32>
    %patch_embed.proj.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %patch_embed.proj.bias.update.mul_14 = stablehlo.multiply %patch_embed.proj.bias.update.mul_10, %patch_embed.proj.bias.update.const_13 : tensor<16xf32>
    %adamw.v.patch_embed.proj.bias.next = stablehlo.add %patch_embed.proj.bias.update.mul_12, %patch_embed.proj.bias.update.mul_14 : tensor<16xf32>
    %patch_embed.proj.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %patch_embed.proj.bias.update.mul_16 = stablehlo.multiply %adamw.m.patch_embed.proj.bias.next, %patch_embed.proj.bias.update.bcast_15 : tensor<16xf32>
    %patch_embed.proj.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %patch_embed.proj.bias.update.mul_18 = stablehlo.multiply %adamw.v.patch_embed.proj.bias.next, %patch_embed.proj.bias.update.bcast_17 : tensor<16xf32>
    %patch_embed.proj.bias.update.sqrt_19 = stablehlo.sqrt %patch_embed.proj.bias.update.mul_18 : tensor<16xf32>
    %patch_embed.proj.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %patch_embed.proj.bias.update.add_21 = stablehlo.add %patch_embed.proj.bias.update.sqrt_19, %patch_embed.proj.bias.update.const_20 : tensor<16xf32>
    %patch_embed.proj.bias.update.div_22 = stablehlo.divide %patch_embed.proj.bias.update.mul_16, %patch_embed.proj.bias.update.add_21 : tensor<16xf32>
    %patch_embed.proj.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %patch_embed.proj.bias.update.mul_24 = stablehlo.multiply %patch_embed.proj.bias.update.div_22, %patch_embed.proj.bias.update.bcast_23 : tensor<16xf32>
    %patch_embed.proj.bias.next = stablehlo.subtract %patch_embed.proj.bias, %patch_embed.proj.bias.update.mul_24 : tensor<16xf32>
    %cls_token.update.const_7 = stablehlo.constant dense<0.9> : tensor<1x1x16xf32>
    %cls_token.update.mul_8 = stablehlo.multiply %adamw.m.cls_token, %cls_token.update.const_7 : tensor<1x1x16xf32>
    %cls_token.update.const_9 = stablehlo.constant dense<0.1> : tensor<1x1x16xf32>
    %cls_token.update.mul_10 = stablehlo.multiply %cls_token.grad, %cls_token.update.const_9 : tensor<1x1x16xf32>
    %adamw.m.cls_token.next = stablehlo.add %cls_token.update.mul_8, %cls_token.update.mul_10 : tensor<1x1x16xf32>
    %cls_token.update.mul_11 = stablehlo.multiply %cls_token.grad, %cls_token.grad : tensor<1x1x16xf32>
    %cls_token.update.const_12 = stablehlo.constant dense<0.999> : tensor<1x1x16xf32>
    %cls_token.update.mul_13 = stablehlo.multiply %adamw.v.cls_token, %cls_token.update.const_12 : tensor<1x1x16xf32>
    %cls_token.update.const_14 = stablehlo.constant dense<0.001> : tensor<1x1x16xf32>
    %cls_token.update.mul_15 = stablehlo.multiply %cls_token.update.mul_11, %cls_token.update.const_14 : tensor<1x1x16xf32>
    %adamw.v.cls_token.next = stablehlo.add %cls_token.update.mul_13, %cls_token.update.mul_15 : tensor<1x1x16xf32>
    %cls_token.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<1x1x16xf32>
    %cls_token.update.mul_17 = stablehlo.multiply %adamw.m.cls_token.next, %cls_token.update.bcast_16 : tensor<1x1x16xf32>
    %cls_token.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<1x1x16xf32>
    %cls_token.update.mul_19 = stablehlo.multiply %adamw.v.cls_token.next, %cls_token.update.bcast_18 : tensor<1x1x16xf32>
    %cls_token.update.sqrt_20 = stablehlo.sqrt %cls_token.update.mul_19 : tensor<1x1x16xf32>
    %cls_token.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<1x1x16xf32>
    %cls_token.update.add_22 = stablehlo.add %cls_token.update.sqrt_20, %cls_token.update.const_21 : tensor<1x1x16xf32>
    %cls_token.update.div_23 = stablehlo.divide %cls_token.update.mul_17, %cls_token.update.add_22 : tensor<1x1x16xf32>
    %cls_token.update.bcast_24 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<1x1x16xf32>
    %cls_token.update.mul_25 = stablehlo.multiply %cls_token.update.div_23, %cls_token.update.bcast_24 : tensor<1x1x16xf32>
    %cls_token.next = stablehlo.subtract %cls_token, %cls_token.update.mul_25 : tensor<1x1x16xf32>
    %pos_embed.update.const_7 = stablehlo.constant dense<0.9> : tensor<1x25x16xf32>
    %pos_embed.update.mul_8 = stablehlo.multiply %adamw.m.pos_embed, %pos_embed.update.const_7 : tensor<1x25x16xf32>
    %pos_embed.update.const_9 = stablehlo.constant dense<0.1> : tensor<1x25x16xf32>
    %pos_embed.update.mul_10 = stablehlo.multiply %pos_embed.grad, %pos_embed.update.const_9 : tensor<1x25x16xf32>
    %adamw.m.pos_embed.next = stablehlo.add %pos_embed.update.mul_8, %pos_embed.update.mul_10 : tensor<1x25x16xf32>
    %pos_embed.update.mul_11 = stablehlo.multiply %pos_embed.grad, %pos_embed.grad : tensor<1x25x16xf32>
    %pos_embed.update.const_12 = stablehlo.constant dense<0.999> : tensor<1x25x16xf32>
    %pos_embed.update.mul_13 = stablehlo.multiply %adamw.v.pos_embed, %pos_embed.update.const_12 : tensor<1x25x16xf32>
    %pos_embed.update.const_14 = stablehlo.constant dense<0.001> : tensor<1x25x16xf32>
    %pos_embed.update.mul_15 = stablehlo.multiply %pos_embed.update.mul_11, %pos_embed.update.const_14 : tensor<1x25x16xf32>
    %adamw.v.pos_embed.next = stablehlo.add %pos_embed.update.mul_13, %pos_embed.update.mul_15 : tensor<1x25x16xf32>
    %pos_embed.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<1x25x16xf32>
    %pos_embed.update.mul_17 = stablehlo.multiply %adamw.m.pos_embed.next, %pos_embed.update.bcast_16 : tensor<1x25x16xf32>
    %pos_embed.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<1x25x16xf32>
    %pos_embed.update.mul_19 = stablehlo.multiply %adamw.v.pos_embed.next, %pos_embed.update.bcast_18 : tensor<1x25x16xf32>
    %pos_embed.update.sqrt_20 = stablehlo.sqrt %pos_embed.update.mul_19 : tensor<1x25x16xf32>
    %pos_embed.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<1x25x16xf32>
    %pos_embed.update.add_22 = stablehlo.add %pos_embed.update.sqrt_20, %pos_embed.update.const_21 : tensor<1x25x16xf32>
    %pos_embed.update.div_23 = stablehlo.divide %pos_embed.update.mul_17, %pos_embed.update.add_22 : tensor<1x25x16xf32>
    %pos_embed.update.bcast_24 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<1x25x16xf32>
    %pos_embed.update.mul_25 = stablehlo.multiply %pos_embed.update.div_23, %pos_embed.update.bcast_24 : tensor<1x25x16xf32>
    %pos_embed.next = stablehlo.subtract %pos_embed, %pos_embed.update.mul_25 : tensor<1x25x16xf32>
    %blocks.0.norm1.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %blocks.0.norm1.weight.update.mul_7 = stablehlo.multiply %adamw.m.blocks.0.norm1.weight, %blocks.0.norm1.weight.update.const_6 : tensor<16xf32>
    %blocks.0.norm1.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %blocks.0.norm1.weight.update.mul_9 = stablehlo.multiply %blocks.0.norm1.weight.grad, %blocks.0.norm1.weight.update.const_8 : tensor<16xf32>
    %adamw.m.blocks.0.norm1.weight.next = stablehlo.add %blocks.0.norm1.weight.update.mul_7, %blocks.0.norm1.weight.update.mul_9 : tensor<16xf32>
    %blocks.0.norm1.weight.update.mul_10 = stablehlo.multiply %blocks.0.norm1.weight.grad, %blocks.0.norm1.weight.grad : tensor<16xf32>
    %blocks.0.norm1.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %blocks.0.norm1.weight.update.mul_12 = stablehlo.multiply %adamw.v.blocks.0.norm1.weight, %blocks.0.norm1.weight.update.const_11 : tensor<16xf32>
    %blocks.0.norm1.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %blocks.0.norm1.weight.update.mul_14 = stablehlo.multiply %blocks.0.norm1.weight.update.mul_10, %blocks.0.norm1.weight.update.const_13 : tensor<16xf32>
    %adamw.v.blocks.0.norm1.weight.next = stablehlo.add %blocks.0.norm1.weight.update.mul_12, %blocks.0.norm1.weight.update.mul_14 : tensor<16xf32>
    %blocks.0.norm1.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm1.weight.update.mul_16 = stablehlo.multiply %adamw.m.blocks.0.norm1.weight.next, %blocks.0.norm1.weight.update.bcast_15 : tensor<16xf32>
    %blocks.0.norm1.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm1.weight.update.mul_18 = stablehlo.multiply %adamw.v.blocks.0.norm1.weight.next, %blocks.0.norm1.weight.update.bcast_17 : tensor<16xf32>
    %blocks.0.norm1.weight.update.sqrt_19 = stablehlo.sqrt %blocks.0.norm1.weight.update.mul_18 : tensor<16xf32>
    %blocks.0.norm1.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %blocks.0.norm1.weight.update.add_21 = stablehlo.add %blocks.0.norm1.weight.update.sqrt_19, %blocks.0.norm1.weight.update.const_20 : tensor<16xf32>
    %blocks.0.norm1.weight.update.div_22 = stablehlo.divide %blocks.0.norm1.weight.update.mul_16, %blocks.0.norm1.weight.update.add_21 : tensor<16xf32>
    %blocks.0.norm1.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm1.weight.update.mul_24 = stablehlo.multiply %blocks.0.norm1.weight.update.div_22, %blocks.0.norm1.weight.update.bcast_23 : tensor<16xf32>
    %blocks.0.norm1.weight.next = stablehlo.subtract %blocks.0.norm1.weight, %blocks.0.norm1.weight.update.mul_24 : tensor<16xf32>
    %blocks.0.norm1.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %blocks.0.norm1.bias.update.mul_7 = stablehlo.multiply %adamw.m.blocks.0.norm1.bias, %blocks.0.norm1.bias.update.const_6 : tensor<16xf32>
    %blocks.0.norm1.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %blocks.0.norm1.bias.update.mul_9 = stablehlo.multiply %blocks.0.norm1.bias.grad, %blocks.0.norm1.bias.update.const_8 : tensor<16xf32>
    %adamw.m.blocks.0.norm1.bias.next = stablehlo.add %blocks.0.norm1.bias.update.mul_7, %blocks.0.norm1.bias.update.mul_9 : tensor<16xf32>
    %blocks.0.norm1.bias.update.mul_10 = stablehlo.multiply %blocks.0.norm1.bias.grad, %blocks.0.norm1.bias.grad : tensor<16xf32>
    %blocks.0.norm1.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %blocks.0.norm1.bias.update.mul_12 = stablehlo.multiply %adamw.v.blocks.0.norm1.bias, %blocks.0.norm1.bias.update.const_11 : tensor<16xf32>
    %blocks.0.norm1.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %blocks.0.norm1.bias.update.mul_14 = stablehlo.multiply %blocks.0.norm1.bias.update.mul_10, %blocks.0.norm1.bias.update.const_13 : tensor<16xf32>
    %adamw.v.blocks.0.norm1.bias.next = stablehlo.add %blocks.0.norm1.bias.update.mul_12, %blocks.0.norm1.bias.update.mul_14 : tensor<16xf32>
    %blocks.0.norm1.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm1.bias.update.mul_16 = stablehlo.multiply %adamw.m.blocks.0.norm1.bias.next, %blocks.0.norm1.bias.update.bcast_15 : tensor<16xf32>
    %blocks.0.norm1.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm1.bias.update.mul_18 = stablehlo.multiply %adamw.v.blocks.0.norm1.bias.next, %blocks.0.norm1.bias.update.bcast_17 : tensor<16xf32>
    %blocks.0.norm1.bias.update.sqrt_19 = stablehlo.sqrt %blocks.0.norm1.bias.update.mul_18 : tensor<16xf32>
    %blocks.0.norm1.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %blocks.0.norm1.bias.update.add_21 = stablehlo.add %blocks.0.norm1.bias.update.sqrt_19, %blocks.0.norm1.bias.update.const_20 : tensor<16xf32>
    %blocks.0.norm1.bias.update.div_22 = stablehlo.divide %blocks.0.norm1.bias.update.mul_16, %blocks.0.norm1.bias.update.add_21 : tensor<16xf32>
    %blocks.0.norm1.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm1.bias.update.mul_24 = stablehlo.multiply %blocks.0.norm1.bias.update.div_22, %blocks.0.norm1.bias.update.bcast_23 : tensor<16xf32>
    %blocks.0.norm1.bias.next = stablehlo.subtract %blocks.0.norm1.bias, %blocks.0.norm1.bias.update.mul_24 : tensor<16xf32>
    %blocks.0.attn.qkv.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.mul_8 = stablehlo.multiply %adamw.m.blocks.0.attn.qkv.weight, %blocks.0.attn.qkv.weight.update.const_7 : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.mul_10 = stablehlo.multiply %blocks.0.attn.qkv.weight.grad, %blocks.0.attn.qkv.weight.update.const_9 : tensor<48x16xf32>
    %adamw.m.blocks.0.attn.qkv.weight.next = stablehlo.add %blocks.0.attn.qkv.weight.update.mul_8, %blocks.0.attn.qkv.weight.update.mul_10 : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.mul_11 = stablehlo.multiply %blocks.0.attn.qkv.weight.grad, %blocks.0.attn.qkv.weight.grad : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.mul_13 = stablehlo.multiply %adamw.v.blocks.0.attn.qkv.weight, %blocks.0.attn.qkv.weight.update.const_12 : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.mul_15 = stablehlo.multiply %blocks.0.attn.qkv.weight.update.mul_11, %blocks.0.attn.qkv.weight.update.const_14 : tensor<48x16xf32>
    %adamw.v.blocks.0.attn.qkv.weight.next = stablehlo.add %blocks.0.attn.qkv.weight.update.mul_13, %blocks.0.attn.qkv.weight.update.mul_15 : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.mul_17 = stablehlo.multiply %adamw.m.blocks.0.attn.qkv.weight.next, %blocks.0.attn.qkv.weight.update.bcast_16 : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.mul_19 = stablehlo.multiply %adamw.v.blocks.0.attn.qkv.weight.next, %blocks.0.attn.qkv.weight.update.bcast_18 : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.sqrt_20 = stablehlo.sqrt %blocks.0.attn.qkv.weight.update.mul_19 : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.add_22 = stablehlo.add %blocks.0.attn.qkv.weight.update.sqrt_20, %blocks.0.attn.qkv.weight.update.const_21 : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.div_23 = stablehlo.divide %blocks.0.attn.qkv.weight.update.mul_17, %blocks.0.attn.qkv.weight.update.add_22 : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.mul_25 = stablehlo.multiply %blocks.0.attn.qkv.weight, %blocks.0.attn.qkv.weight.update.bcast_24 : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.add_26 = stablehlo.add %blocks.0.attn.qkv.weight.update.div_23, %blocks.0.attn.qkv.weight.update.mul_25 : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.update.mul_28 = stablehlo.multiply %blocks.0.attn.qkv.weight.update.add_26, %blocks.0.attn.qkv.weight.update.bcast_27 : tensor<48x16xf32>
    %blocks.0.attn.qkv.weight.next = stablehlo.subtract %blocks.0.attn.qkv.weight, %blocks.0.attn.qkv.weight.update.mul_28 : tensor<48x16xf32>
    %blocks.0.attn.qkv.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.mul_7 = stablehlo.multiply %adamw.m.blocks.0.attn.qkv.bias, %blocks.0.attn.qkv.bias.update.const_6 : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.mul_9 = stablehlo.multiply %blocks.0.attn.qkv.bias.grad, %blocks.0.attn.qkv.bias.update.const_8 : tensor<48xf32>
    %adamw.m.blocks.0.attn.qkv.bias.next = stablehlo.add %blocks.0.attn.qkv.bias.update.mul_7, %blocks.0.attn.qkv.bias.update.mul_9 : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.mul_10 = stablehlo.multiply %blocks.0.attn.qkv.bias.grad, %blocks.0.attn.qkv.bias.grad : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.mul_12 = stablehlo.multiply %adamw.v.blocks.0.attn.qkv.bias, %blocks.0.attn.qkv.bias.update.const_11 : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.mul_14 = stablehlo.multiply %blocks.0.attn.qkv.bias.update.mul_10, %blocks.0.attn.qkv.bias.update.const_13 : tensor<48xf32>
    %adamw.v.blocks.0.attn.qkv.bias.next = stablehlo.add %blocks.0.attn.qkv.bias.update.mul_12, %blocks.0.attn.qkv.bias.update.mul_14 : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.mul_16 = stablehlo.multiply %adamw.m.blocks.0.attn.qkv.bias.next, %blocks.0.attn.qkv.bias.update.bcast_15 : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.mul_18 = stablehlo.multiply %adamw.v.blocks.0.attn.qkv.bias.next, %blocks.0.attn.qkv.bias.update.bcast_17 : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.sqrt_19 = stablehlo.sqrt %blocks.0.attn.qkv.bias.update.mul_18 : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.add_21 = stablehlo.add %blocks.0.attn.qkv.bias.update.sqrt_19, %blocks.0.attn.qkv.bias.update.const_20 : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.div_22 = stablehlo.divide %blocks.0.attn.qkv.bias.update.mul_16, %blocks.0.attn.qkv.bias.update.add_21 : tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<48xf32>
    %blocks.0.attn.qkv.bias.update.mul_24 = stablehlo.multiply %blocks.0.attn.qkv.bias.update.div_22, %blocks.0.attn.qkv.bias.update.bcast_23 : tensor<48xf32>
    %blocks.0.attn.qkv.bias.next = stablehlo.subtract %blocks.0.attn.qkv.bias, %blocks.0.attn.qkv.bias.update.mul_24 : tensor<48xf32>
    %blocks.0.attn.proj.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.mul_8 = stablehlo.multiply %adamw.m.blocks.0.attn.proj.weight, %blocks.0.attn.proj.weight.update.const_7 : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.mul_10 = stablehlo.multiply %blocks.0.attn.proj.weight.grad, %blocks.0.attn.proj.weight.update.const_9 : tensor<16x16xf32>
    %adamw.m.blocks.0.attn.proj.weight.next = stablehlo.add %blocks.0.attn.proj.weight.update.mul_8, %blocks.0.attn.proj.weight.update.mul_10 : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.mul_11 = stablehlo.multiply %blocks.0.attn.proj.weight.grad, %blocks.0.attn.proj.weight.grad : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.mul_13 = stablehlo.multiply %adamw.v.blocks.0.attn.proj.weight, %blocks.0.attn.proj.weight.update.const_12 : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.mul_15 = stablehlo.multiply %blocks.0.attn.proj.weight.update.mul_11, %blocks.0.attn.proj.weight.update.const_14 : tensor<16x16xf32>
    %adamw.v.blocks.0.attn.proj.weight.next = stablehlo.add %blocks.0.attn.proj.weight.update.mul_13, %blocks.0.attn.proj.weight.update.mul_15 : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.mul_17 = stablehlo.multiply %adamw.m.blocks.0.attn.proj.weight.next, %blocks.0.attn.proj.weight.update.bcast_16 : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.mul_19 = stablehlo.multiply %adamw.v.blocks.0.attn.proj.weight.next, %blocks.0.attn.proj.weight.update.bcast_18 : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.sqrt_20 = stablehlo.sqrt %blocks.0.attn.proj.weight.update.mul_19 : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.add_22 = stablehlo.add %blocks.0.attn.proj.weight.update.sqrt_20, %blocks.0.attn.proj.weight.update.const_21 : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.div_23 = stablehlo.divide %blocks.0.attn.proj.weight.update.mul_17, %blocks.0.attn.proj.weight.update.add_22 : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.mul_25 = stablehlo.multiply %blocks.0.attn.proj.weight, %blocks.0.attn.proj.weight.update.bcast_24 : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.add_26 = stablehlo.add %blocks.0.attn.proj.weight.update.div_23, %blocks.0.attn.proj.weight.update.mul_25 : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %blocks.0.attn.proj.weight.update.mul_28 = stablehlo.multiply %blocks.0.attn.proj.weight.update.add_26, %blocks.0.attn.proj.weight.update.bcast_27 : tensor<16x16xf32>
    %blocks.0.attn.proj.weight.next = stablehlo.subtract %blocks.0.attn.proj.weight, %blocks.0.attn.proj.weight.update.mul_28 : tensor<16x16xf32>
    %blocks.0.attn.proj.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.mul_7 = stablehlo.multiply %adamw.m.blocks.0.attn.proj.bias, %blocks.0.attn.proj.bias.update.const_6 : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.mul_9 = stablehlo.multiply %blocks.0.attn.proj.bias.grad, %blocks.0.attn.proj.bias.update.const_8 : tensor<16xf32>
    %adamw.m.blocks.0.attn.proj.bias.next = stablehlo.add %blocks.0.attn.proj.bias.update.mul_7, %blocks.0.attn.proj.bias.update.mul_9 : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.mul_10 = stablehlo.multiply %blocks.0.attn.proj.bias.grad, %blocks.0.attn.proj.bias.grad : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.mul_12 = stablehlo.multiply %adamw.v.blocks.0.attn.proj.bias, %blocks.0.attn.proj.bias.update.const_11 : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.mul_14 = stablehlo.multiply %blocks.0.attn.proj.bias.update.mul_10, %blocks.0.attn.proj.bias.update.const_13 : tensor<16xf32>
    %adamw.v.blocks.0.attn.proj.bias.next = stablehlo.add %blocks.0.attn.proj.bias.update.mul_12, %blocks.0.attn.proj.bias.update.mul_14 : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.attn.proj.bias.update.mul_16 = stablehlo.multiply %adamw.m.blocks.0.attn.proj.bias.next, %blocks.0.attn.proj.bias.update.bcast_15 : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.attn.proj.bias.update.mul_18 = stablehlo.multiply %adamw.v.blocks.0.attn.proj.bias.next, %blocks.0.attn.proj.bias.update.bcast_17 : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.sqrt_19 = stablehlo.sqrt %blocks.0.attn.proj.bias.update.mul_18 : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.add_21 = stablehlo.add %blocks.0.attn.proj.bias.update.sqrt_19, %blocks.0.attn.proj.bias.update.const_20 : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.div_22 = stablehlo.divide %blocks.0.attn.proj.bias.update.mul_16, %blocks.0.attn.proj.bias.update.add_21 : tensor<16xf32>
    %blocks.0.attn.proj.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.attn.proj.bias.update.mul_24 = stablehlo.multiply %blocks.0.attn.proj.bias.update.div_22, %blocks.0.attn.proj.bias.update.bcast_23 : tensor<16xf32>
    %blocks.0.attn.proj.bias.next = stablehlo.subtract %blocks.0.attn.proj.bias, %blocks.0.attn.proj.bias.update.mul_24 : tensor<16xf32>
    %blocks.0.norm2.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %blocks.0.norm2.weight.update.mul_7 = stablehlo.multiply %adamw.m.blocks.0.norm2.weight, %blocks.0.norm2.weight.update.const_6 : tensor<16xf32>
    %blocks.0.norm2.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %blocks.0.norm2.weight.update.mul_9 = stablehlo.multiply %blocks.0.norm2.weight.grad, %blocks.0.norm2.weight.update.const_8 : tensor<16xf32>
    %adamw.m.blocks.0.norm2.weight.next = stablehlo.add %blocks.0.norm2.weight.update.mul_7, %blocks.0.norm2.weight.update.mul_9 : tensor<16xf32>
    %blocks.0.norm2.weight.update.mul_10 = stablehlo.multiply %blocks.0.norm2.weight.grad, %blocks.0.norm2.weight.grad : tensor<16xf32>
    %blocks.0.norm2.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %blocks.0.norm2.weight.update.mul_12 = stablehlo.multiply %adamw.v.blocks.0.norm2.weight, %blocks.0.norm2.weight.update.const_11 : tensor<16xf32>
    %blocks.0.norm2.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %blocks.0.norm2.weight.update.mul_14 = stablehlo.multiply %blocks.0.norm2.weight.update.mul_10, %blocks.0.norm2.weight.update.const_13 : tensor<16xf32>
    %adamw.v.blocks.0.norm2.weight.next = stablehlo.add %blocks.0.norm2.weight.update.mul_12, %blocks.0.norm2.weight.update.mul_14 : tensor<16xf32>
    %blocks.0.norm2.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm2.weight.update.mul_16 = stablehlo.multiply %adamw.m.blocks.0.norm2.weight.next, %blocks.0.norm2.weight.update.bcast_15 : tensor<16xf32>
    %blocks.0.norm2.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm2.weight.update.mul_18 = stablehlo.multiply %adamw.v.blocks.0.norm2.weight.next, %blocks.0.norm2.weight.update.bcast_17 : tensor<16xf32>
    %blocks.0.norm2.weight.update.sqrt_19 = stablehlo.sqrt %blocks.0.norm2.weight.update.mul_18 : tensor<16xf32>
    %blocks.0.norm2.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %blocks.0.norm2.weight.update.add_21 = stablehlo.add %blocks.0.norm2.weight.update.sqrt_19, %blocks.0.norm2.weight.update.const_20 : tensor<16xf32>
    %blocks.0.norm2.weight.update.div_22 = stablehlo.divide %blocks.0.norm2.weight.update.mul_16, %blocks.0.norm2.weight.update.add_21 : tensor<16xf32>
    %blocks.0.norm2.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm2.weight.update.mul_24 = stablehlo.multiply %blocks.0.norm2.weight.update.div_22, %blocks.0.norm2.weight.update.bcast_23 : tensor<16xf32>
    %blocks.0.norm2.weight.next = stablehlo.subtract %blocks.0.norm2.weight, %blocks.0.norm2.weight.update.mul_24 : tensor<16xf32>
    %blocks.0.norm2.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %blocks.0.norm2.bias.update.mul_7 = stablehlo.multiply %adamw.m.blocks.0.norm2.bias, %blocks.0.norm2.bias.update.const_6 : tensor<16xf32>
    %blocks.0.norm2.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %blocks.0.norm2.bias.update.mul_9 = stablehlo.multiply %blocks.0.norm2.bias.grad, %blocks.0.norm2.bias.update.const_8 : tensor<16xf32>
    %adamw.m.blocks.0.norm2.bias.next = stablehlo.add %blocks.0.norm2.bias.update.mul_7, %blocks.0.norm2.bias.update.mul_9 : tensor<16xf32>
    %blocks.0.norm2.bias.update.mul_10 = stablehlo.multiply %blocks.0.norm2.bias.grad, %blocks.0.norm2.bias.grad : tensor<16xf32>
    %blocks.0.norm2.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %blocks.0.norm2.bias.update.mul_12 = stablehlo.multiply %adamw.v.blocks.0.norm2.bias, %blocks.0.norm2.bias.update.const_11 : tensor<16xf32>
    %blocks.0.norm2.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %blocks.0.norm2.bias.update.mul_14 = stablehlo.multiply %blocks.0.norm2.bias.update.mul_10, %blocks.0.norm2.bias.update.const_13 : tensor<16xf32>
    %adamw.v.blocks.0.norm2.bias.next = stablehlo.add %blocks.0.norm2.bias.update.mul_12, %blocks.0.norm2.bias.update.mul_14 : tensor<16xf32>
    %blocks.0.norm2.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm2.bias.update.mul_16 = stablehlo.multiply %adamw.m.blocks.0.norm2.bias.next, %blocks.0.norm2.bias.update.bcast_15 : tensor<16xf32>
    %blocks.0.norm2.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm2.bias.update.mul_18 = stablehlo.multiply %adamw.v.blocks.0.norm2.bias.next, %blocks.0.norm2.bias.update.bcast_17 : tensor<16xf32>
    %blocks.0.norm2.bias.update.sqrt_19 = stablehlo.sqrt %blocks.0.norm2.bias.update.mul_18 : tensor<16xf32>
    %blocks.0.norm2.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %blocks.0.norm2.bias.update.add_21 = stablehlo.add %blocks.0.norm2.bias.update.sqrt_19, %blocks.0.norm2.bias.update.const_20 : tensor<16xf32>
    %blocks.0.norm2.bias.update.div_22 = stablehlo.divide %blocks.0.norm2.bias.update.mul_16, %blocks.0.norm2.bias.update.add_21 : tensor<16xf32>
    %blocks.0.norm2.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.norm2.bias.update.mul_24 = stablehlo.multiply %blocks.0.norm2.bias.update.div_22, %blocks.0.norm2.bias.update.bcast_23 : tensor<16xf32>
    %blocks.0.norm2.bias.next = stablehlo.subtract %blocks.0.norm2.bias, %blocks.0.norm2.bias.update.mul_24 : tensor<16xf32>
    %blocks.0.mlp.fc1.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.mul_8 = stablehlo.multiply %adamw.m.blocks.0.mlp.fc1.weight, %blocks.0.mlp.fc1.weight.update.const_7 : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.mul_10 = stablehlo.multiply %blocks.0.mlp.fc1.weight.grad, %blocks.0.mlp.fc1.weight.update.const_9 : tensor<64x16xf32>
    %adamw.m.blocks.0.mlp.fc1.weight.next = stablehlo.add %blocks.0.mlp.fc1.weight.update.mul_8, %blocks.0.mlp.fc1.weight.update.mul_10 : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.mul_11 = stablehlo.multiply %blocks.0.mlp.fc1.weight.grad, %blocks.0.mlp.fc1.weight.grad : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.mul_13 = stablehlo.multiply %adamw.v.blocks.0.mlp.fc1.weight, %blocks.0.mlp.fc1.weight.update.const_12 : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.mul_15 = stablehlo.multiply %blocks.0.mlp.fc1.weight.update.mul_11, %blocks.0.mlp.fc1.weight.update.const_14 : tensor<64x16xf32>
    %adamw.v.blocks.0.mlp.fc1.weight.next = stablehlo.add %blocks.0.mlp.fc1.weight.update.mul_13, %blocks.0.mlp.fc1.weight.update.mul_15 : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.mul_17 = stablehlo.multiply %adamw.m.blocks.0.mlp.fc1.weight.next, %blocks.0.mlp.fc1.weight.update.bcast_16 : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.mul_19 = stablehlo.multiply %adamw.v.blocks.0.mlp.fc1.weight.next, %blocks.0.mlp.fc1.weight.update.bcast_18 : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.sqrt_20 = stablehlo.sqrt %blocks.0.mlp.fc1.weight.update.mul_19 : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.add_22 = stablehlo.add %blocks.0.mlp.fc1.weight.update.sqrt_20, %blocks.0.mlp.fc1.weight.update.const_21 : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.div_23 = stablehlo.divide %blocks.0.mlp.fc1.weight.update.mul_17, %blocks.0.mlp.fc1.weight.update.add_22 : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.mul_25 = stablehlo.multiply %blocks.0.mlp.fc1.weight, %blocks.0.mlp.fc1.weight.update.bcast_24 : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.add_26 = stablehlo.add %blocks.0.mlp.fc1.weight.update.div_23, %blocks.0.mlp.fc1.weight.update.mul_25 : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.update.mul_28 = stablehlo.multiply %blocks.0.mlp.fc1.weight.update.add_26, %blocks.0.mlp.fc1.weight.update.bcast_27 : tensor<64x16xf32>
    %blocks.0.mlp.fc1.weight.next = stablehlo.subtract %blocks.0.mlp.fc1.weight, %blocks.0.mlp.fc1.weight.update.mul_28 : tensor<64x16xf32>
    %blocks.0.mlp.fc1.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.mul_7 = stablehlo.multiply %adamw.m.blocks.0.mlp.fc1.bias, %blocks.0.mlp.fc1.bias.update.const_6 : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.mul_9 = stablehlo.multiply %blocks.0.mlp.fc1.bias.grad, %blocks.0.mlp.fc1.bias.update.const_8 : tensor<64xf32>
    %adamw.m.blocks.0.mlp.fc1.bias.next = stablehlo.add %blocks.0.mlp.fc1.bias.update.mul_7, %blocks.0.mlp.fc1.bias.update.mul_9 : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.mul_10 = stablehlo.multiply %blocks.0.mlp.fc1.bias.grad, %blocks.0.mlp.fc1.bias.grad : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.mul_12 = stablehlo.multiply %adamw.v.blocks.0.mlp.fc1.bias, %blocks.0.mlp.fc1.bias.update.const_11 : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.mul_14 = stablehlo.multiply %blocks.0.mlp.fc1.bias.update.mul_10, %blocks.0.mlp.fc1.bias.update.const_13 : tensor<64xf32>
    %adamw.v.blocks.0.mlp.fc1.bias.next = stablehlo.add %blocks.0.mlp.fc1.bias.update.mul_12, %blocks.0.mlp.fc1.bias.update.mul_14 : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.mul_16 = stablehlo.multiply %adamw.m.blocks.0.mlp.fc1.bias.next, %blocks.0.mlp.fc1.bias.update.bcast_15 : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.mul_18 = stablehlo.multiply %adamw.v.blocks.0.mlp.fc1.bias.next, %blocks.0.mlp.fc1.bias.update.bcast_17 : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.sqrt_19 = stablehlo.sqrt %blocks.0.mlp.fc1.bias.update.mul_18 : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.add_21 = stablehlo.add %blocks.0.mlp.fc1.bias.update.sqrt_19, %blocks.0.mlp.fc1.bias.update.const_20 : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.div_22 = stablehlo.divide %blocks.0.mlp.fc1.bias.update.mul_16, %blocks.0.mlp.fc1.bias.update.add_21 : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<64xf32>
    %blocks.0.mlp.fc1.bias.update.mul_24 = stablehlo.multiply %blocks.0.mlp.fc1.bias.update.div_22, %blocks.0.mlp.fc1.bias.update.bcast_23 : tensor<64xf32>
    %blocks.0.mlp.fc1.bias.next = stablehlo.subtract %blocks.0.mlp.fc1.bias, %blocks.0.mlp.fc1.bias.update.mul_24 : tensor<64xf32>
    %blocks.0.mlp.fc2.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.mul_8 = stablehlo.multiply %adamw.m.blocks.0.mlp.fc2.weight, %blocks.0.mlp.fc2.weight.update.const_7 : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.mul_10 = stablehlo.multiply %blocks.0.mlp.fc2.weight.grad, %blocks.0.mlp.fc2.weight.update.const_9 : tensor<16x64xf32>
    %adamw.m.blocks.0.mlp.fc2.weight.next = stablehlo.add %blocks.0.mlp.fc2.weight.update.mul_8, %blocks.0.mlp.fc2.weight.update.mul_10 : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.mul_11 = stablehlo.multiply %blocks.0.mlp.fc2.weight.grad, %blocks.0.mlp.fc2.weight.grad : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.mul_13 = stablehlo.multiply %adamw.v.blocks.0.mlp.fc2.weight, %blocks.0.mlp.fc2.weight.update.const_12 : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.mul_15 = stablehlo.multiply %blocks.0.mlp.fc2.weight.update.mul_11, %blocks.0.mlp.fc2.weight.update.const_14 : tensor<16x64xf32>
    %adamw.v.blocks.0.mlp.fc2.weight.next = stablehlo.add %blocks.0.mlp.fc2.weight.update.mul_13, %blocks.0.mlp.fc2.weight.update.mul_15 : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.mul_17 = stablehlo.multiply %adamw.m.blocks.0.mlp.fc2.weight.next, %blocks.0.mlp.fc2.weight.update.bcast_16 : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.mul_19 = stablehlo.multiply %adamw.v.blocks.0.mlp.fc2.weight.next, %blocks.0.mlp.fc2.weight.update.bcast_18 : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.sqrt_20 = stablehlo.sqrt %blocks.0.mlp.fc2.weight.update.mul_19 : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.add_22 = stablehlo.add %blocks.0.mlp.fc2.weight.update.sqrt_20, %blocks.0.mlp.fc2.weight.update.const_21 : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.div_23 = stablehlo.divide %blocks.0.mlp.fc2.weight.update.mul_17, %blocks.0.mlp.fc2.weight.update.add_22 : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.mul_25 = stablehlo.multiply %blocks.0.mlp.fc2.weight, %blocks.0.mlp.fc2.weight.update.bcast_24 : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.add_26 = stablehlo.add %blocks.0.mlp.fc2.weight.update.div_23, %blocks.0.mlp.fc2.weight.update.mul_25 : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.update.mul_28 = stablehlo.multiply %blocks.0.mlp.fc2.weight.update.add_26, %blocks.0.mlp.fc2.weight.update.bcast_27 : tensor<16x64xf32>
    %blocks.0.mlp.fc2.weight.next = stablehlo.subtract %blocks.0.mlp.fc2.weight, %blocks.0.mlp.fc2.weight.update.mul_28 : tensor<16x64xf32>
    %blocks.0.mlp.fc2.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.mul_7 = stablehlo.multiply %adamw.m.blocks.0.mlp.fc2.bias, %blocks.0.mlp.fc2.bias.update.const_6 : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.mul_9 = stablehlo.multiply %blocks.0.mlp.fc2.bias.grad, %blocks.0.mlp.fc2.bias.update.const_8 : tensor<16xf32>
    %adamw.m.blocks.0.mlp.fc2.bias.next = stablehlo.add %blocks.0.mlp.fc2.bias.update.mul_7, %blocks.0.mlp.fc2.bias.update.mul_9 : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.mul_10 = stablehlo.multiply %blocks.0.mlp.fc2.bias.grad, %blocks.0.mlp.fc2.bias.grad : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.mul_12 = stablehlo.multiply %adamw.v.blocks.0.mlp.fc2.bias, %blocks.0.mlp.fc2.bias.update.const_11 : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.mul_14 = stablehlo.multiply %blocks.0.mlp.fc2.bias.update.mul_10, %blocks.0.mlp.fc2.bias.update.const_13 : tensor<16xf32>
    %adamw.v.blocks.0.mlp.fc2.bias.next = stablehlo.add %blocks.0.mlp.fc2.bias.update.mul_12, %blocks.0.mlp.fc2.bias.update.mul_14 : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.mul_16 = stablehlo.multiply %adamw.m.blocks.0.mlp.fc2.bias.next, %blocks.0.mlp.fc2.bias.update.bcast_15 : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.mul_18 = stablehlo.multiply %adamw.v.blocks.0.mlp.fc2.bias.next, %blocks.0.mlp.fc2.bias.update.bcast_17 : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.sqrt_19 = stablehlo.sqrt %blocks.0.mlp.fc2.bias.update.mul_18 : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.add_21 = stablehlo.add %blocks.0.mlp.fc2.bias.update.sqrt_19, %blocks.0.mlp.fc2.bias.update.const_20 : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.div_22 = stablehlo.divide %blocks.0.mlp.fc2.bias.update.mul_16, %blocks.0.mlp.fc2.bias.update.add_21 : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.0.mlp.fc2.bias.update.mul_24 = stablehlo.multiply %blocks.0.mlp.fc2.bias.update.div_22, %blocks.0.mlp.fc2.bias.update.bcast_23 : tensor<16xf32>
    %blocks.0.mlp.fc2.bias.next = stablehlo.subtract %blocks.0.mlp.fc2.bias, %blocks.0.mlp.fc2.bias.update.mul_24 : tensor<16xf32>
    %blocks.1.norm1.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %blocks.1.norm1.weight.update.mul_7 = stablehlo.multiply %adamw.m.blocks.1.norm1.weight, %blocks.1.norm1.weight.update.const_6 : tensor<16xf32>
    %blocks.1.norm1.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %blocks.1.norm1.weight.update.mul_9 = stablehlo.multiply %blocks.1.norm1.weight.grad, %blocks.1.norm1.weight.update.const_8 : tensor<16xf32>
    %adamw.m.blocks.1.norm1.weight.next = stablehlo.add %blocks.1.norm1.weight.update.mul_7, %blocks.1.norm1.weight.update.mul_9 : tensor<16xf32>
    %blocks.1.norm1.weight.update.mul_10 = stablehlo.multiply %blocks.1.norm1.weight.grad, %blocks.1.norm1.weight.grad : tensor<16xf32>
    %blocks.1.norm1.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %blocks.1.norm1.weight.update.mul_12 = stablehlo.multiply %adamw.v.blocks.1.norm1.weight, %blocks.1.norm1.weight.update.const_11 : tensor<16xf32>
    %blocks.1.norm1.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %blocks.1.norm1.weight.update.mul_14 = stablehlo.multiply %blocks.1.norm1.weight.update.mul_10, %blocks.1.norm1.weight.update.const_13 : tensor<16xf32>
    %adamw.v.blocks.1.norm1.weight.next = stablehlo.add %blocks.1.norm1.weight.update.mul_12, %blocks.1.norm1.weight.update.mul_14 : tensor<16xf32>
    %blocks.1.norm1.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm1.weight.update.mul_16 = stablehlo.multiply %adamw.m.blocks.1.norm1.weight.next, %blocks.1.norm1.weight.update.bcast_15 : tensor<16xf32>
    %blocks.1.norm1.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm1.weight.update.mul_18 = stablehlo.multiply %adamw.v.blocks.1.norm1.weight.next, %blocks.1.norm1.weight.update.bcast_17 : tensor<16xf32>
    %blocks.1.norm1.weight.update.sqrt_19 = stablehlo.sqrt %blocks.1.norm1.weight.update.mul_18 : tensor<16xf32>
    %blocks.1.norm1.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %blocks.1.norm1.weight.update.add_21 = stablehlo.add %blocks.1.norm1.weight.update.sqrt_19, %blocks.1.norm1.weight.update.const_20 : tensor<16xf32>
    %blocks.1.norm1.weight.update.div_22 = stablehlo.divide %blocks.1.norm1.weight.update.mul_16, %blocks.1.norm1.weight.update.add_21 : tensor<16xf32>
    %blocks.1.norm1.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm1.weight.update.mul_24 = stablehlo.multiply %blocks.1.norm1.weight.update.div_22, %blocks.1.norm1.weight.update.bcast_23 : tensor<16xf32>
    %blocks.1.norm1.weight.next = stablehlo.subtract %blocks.1.norm1.weight, %blocks.1.norm1.weight.update.mul_24 : tensor<16xf32>
    %blocks.1.norm1.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %blocks.1.norm1.bias.update.mul_7 = stablehlo.multiply %adamw.m.blocks.1.norm1.bias, %blocks.1.norm1.bias.update.const_6 : tensor<16xf32>
    %blocks.1.norm1.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %blocks.1.norm1.bias.update.mul_9 = stablehlo.multiply %blocks.1.norm1.bias.grad, %blocks.1.norm1.bias.update.const_8 : tensor<16xf32>
    %adamw.m.blocks.1.norm1.bias.next = stablehlo.add %blocks.1.norm1.bias.update.mul_7, %blocks.1.norm1.bias.update.mul_9 : tensor<16xf32>
    %blocks.1.norm1.bias.update.mul_10 = stablehlo.multiply %blocks.1.norm1.bias.grad, %blocks.1.norm1.bias.grad : tensor<16xf32>
    %blocks.1.norm1.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %blocks.1.norm1.bias.update.mul_12 = stablehlo.multiply %adamw.v.blocks.1.norm1.bias, %blocks.1.norm1.bias.update.const_11 : tensor<16xf32>
    %blocks.1.norm1.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %blocks.1.norm1.bias.update.mul_14 = stablehlo.multiply %blocks.1.norm1.bias.update.mul_10, %blocks.1.norm1.bias.update.const_13 : tensor<16xf32>
    %adamw.v.blocks.1.norm1.bias.next = stablehlo.add %blocks.1.norm1.bias.update.mul_12, %blocks.1.norm1.bias.update.mul_14 : tensor<16xf32>
    %blocks.1.norm1.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm1.bias.update.mul_16 = stablehlo.multiply %adamw.m.blocks.1.norm1.bias.next, %blocks.1.norm1.bias.update.bcast_15 : tensor<16xf32>
    %blocks.1.norm1.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm1.bias.update.mul_18 = stablehlo.multiply %adamw.v.blocks.1.norm1.bias.next, %blocks.1.norm1.bias.update.bcast_17 : tensor<16xf32>
    %blocks.1.norm1.bias.update.sqrt_19 = stablehlo.sqrt %blocks.1.norm1.bias.update.mul_18 : tensor<16xf32>
    %blocks.1.norm1.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %blocks.1.norm1.bias.update.add_21 = stablehlo.add %blocks.1.norm1.bias.update.sqrt_19, %blocks.1.norm1.bias.update.const_20 : tensor<16xf32>
    %blocks.1.norm1.bias.update.div_22 = stablehlo.divide %blocks.1.norm1.bias.update.mul_16, %blocks.1.norm1.bias.update.add_21 : tensor<16xf32>
    %blocks.1.norm1.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm1.bias.update.mul_24 = stablehlo.multiply %blocks.1.norm1.bias.update.div_22, %blocks.1.norm1.bias.update.bcast_23 : tensor<16xf32>
    %blocks.1.norm1.bias.next = stablehlo.subtract %blocks.1.norm1.bias, %blocks.1.norm1.bias.update.mul_24 : tensor<16xf32>
    %blocks.1.attn.qkv.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.mul_8 = stablehlo.multiply %adamw.m.blocks.1.attn.qkv.weight, %blocks.1.attn.qkv.weight.update.const_7 : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.mul_10 = stablehlo.multiply %blocks.1.attn.qkv.weight.grad, %blocks.1.attn.qkv.weight.update.const_9 : tensor<48x16xf32>
    %adamw.m.blocks.1.attn.qkv.weight.next = stablehlo.add %blocks.1.attn.qkv.weight.update.mul_8, %blocks.1.attn.qkv.weight.update.mul_10 : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.mul_11 = stablehlo.multiply %blocks.1.attn.qkv.weight.grad, %blocks.1.attn.qkv.weight.grad : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.mul_13 = stablehlo.multiply %adamw.v.blocks.1.attn.qkv.weight, %blocks.1.attn.qkv.weight.update.const_12 : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.mul_15 = stablehlo.multiply %blocks.1.attn.qkv.weight.update.mul_11, %blocks.1.attn.qkv.weight.update.const_14 : tensor<48x16xf32>
    %adamw.v.blocks.1.attn.qkv.weight.next = stablehlo.add %blocks.1.attn.qkv.weight.update.mul_13, %blocks.1.attn.qkv.weight.update.mul_15 : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.mul_17 = stablehlo.multiply %adamw.m.blocks.1.attn.qkv.weight.next, %blocks.1.attn.qkv.weight.update.bcast_16 : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.mul_19 = stablehlo.multiply %adamw.v.blocks.1.attn.qkv.weight.next, %blocks.1.attn.qkv.weight.update.bcast_18 : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.sqrt_20 = stablehlo.sqrt %blocks.1.attn.qkv.weight.update.mul_19 : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.add_22 = stablehlo.add %blocks.1.attn.qkv.weight.update.sqrt_20, %blocks.1.attn.qkv.weight.update.const_21 : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.div_23 = stablehlo.divide %blocks.1.attn.qkv.weight.update.mul_17, %blocks.1.attn.qkv.weight.update.add_22 : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.mul_25 = stablehlo.multiply %blocks.1.attn.qkv.weight, %blocks.1.attn.qkv.weight.update.bcast_24 : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.add_26 = stablehlo.add %blocks.1.attn.qkv.weight.update.div_23, %blocks.1.attn.qkv.weight.update.mul_25 : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.update.mul_28 = stablehlo.multiply %blocks.1.attn.qkv.weight.update.add_26, %blocks.1.attn.qkv.weight.update.bcast_27 : tensor<48x16xf32>
    %blocks.1.attn.qkv.weight.next = stablehlo.subtract %blocks.1.attn.qkv.weight, %blocks.1.attn.qkv.weight.update.mul_28 : tensor<48x16xf32>
    %blocks.1.attn.qkv.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.mul_7 = stablehlo.multiply %adamw.m.blocks.1.attn.qkv.bias, %blocks.1.attn.qkv.bias.update.const_6 : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.mul_9 = stablehlo.multiply %blocks.1.attn.qkv.bias.grad, %blocks.1.attn.qkv.bias.update.const_8 : tensor<48xf32>
    %adamw.m.blocks.1.attn.qkv.bias.next = stablehlo.add %blocks.1.attn.qkv.bias.update.mul_7, %blocks.1.attn.qkv.bias.update.mul_9 : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.mul_10 = stablehlo.multiply %blocks.1.attn.qkv.bias.grad, %blocks.1.attn.qkv.bias.grad : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.mul_12 = stablehlo.multiply %adamw.v.blocks.1.attn.qkv.bias, %blocks.1.attn.qkv.bias.update.const_11 : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.mul_14 = stablehlo.multiply %blocks.1.attn.qkv.bias.update.mul_10, %blocks.1.attn.qkv.bias.update.const_13 : tensor<48xf32>
    %adamw.v.blocks.1.attn.qkv.bias.next = stablehlo.add %blocks.1.attn.qkv.bias.update.mul_12, %blocks.1.attn.qkv.bias.update.mul_14 : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.mul_16 = stablehlo.multiply %adamw.m.blocks.1.attn.qkv.bias.next, %blocks.1.attn.qkv.bias.update.bcast_15 : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.mul_18 = stablehlo.multiply %adamw.v.blocks.1.attn.qkv.bias.next, %blocks.1.attn.qkv.bias.update.bcast_17 : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.sqrt_19 = stablehlo.sqrt %blocks.1.attn.qkv.bias.update.mul_18 : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.add_21 = stablehlo.add %blocks.1.attn.qkv.bias.update.sqrt_19, %blocks.1.attn.qkv.bias.update.const_20 : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.div_22 = stablehlo.divide %blocks.1.attn.qkv.bias.update.mul_16, %blocks.1.attn.qkv.bias.update.add_21 : tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<48xf32>
    %blocks.1.attn.qkv.bias.update.mul_24 = stablehlo.multiply %blocks.1.attn.qkv.bias.update.div_22, %blocks.1.attn.qkv.bias.update.bcast_23 : tensor<48xf32>
    %blocks.1.attn.qkv.bias.next = stablehlo.subtract %blocks.1.attn.qkv.bias, %blocks.1.attn.qkv.bias.update.mul_24 : tensor<48xf32>
    %blocks.1.attn.proj.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.mul_8 = stablehlo.multiply %adamw.m.blocks.1.attn.proj.weight, %blocks.1.attn.proj.weight.update.const_7 : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.mul_10 = stablehlo.multiply %blocks.1.attn.proj.weight.grad, %blocks.1.attn.proj.weight.update.const_9 : tensor<16x16xf32>
    %adamw.m.blocks.1.attn.proj.weight.next = stablehlo.add %blocks.1.attn.proj.weight.update.mul_8, %blocks.1.attn.proj.weight.update.mul_10 : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.mul_11 = stablehlo.multiply %blocks.1.attn.proj.weight.grad, %blocks.1.attn.proj.weight.grad : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.mul_13 = stablehlo.multiply %adamw.v.blocks.1.attn.proj.weight, %blocks.1.attn.proj.weight.update.const_12 : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.mul_15 = stablehlo.multiply %blocks.1.attn.proj.weight.update.mul_11, %blocks.1.attn.proj.weight.update.const_14 : tensor<16x16xf32>
    %adamw.v.blocks.1.attn.proj.weight.next = stablehlo.add %blocks.1.attn.proj.weight.update.mul_13, %blocks.1.attn.proj.weight.update.mul_15 : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.mul_17 = stablehlo.multiply %adamw.m.blocks.1.attn.proj.weight.next, %blocks.1.attn.proj.weight.update.bcast_16 : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.mul_19 = stablehlo.multiply %adamw.v.blocks.1.attn.proj.weight.next, %blocks.1.attn.proj.weight.update.bcast_18 : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.sqrt_20 = stablehlo.sqrt %blocks.1.attn.proj.weight.update.mul_19 : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.add_22 = stablehlo.add %blocks.1.attn.proj.weight.update.sqrt_20, %blocks.1.attn.proj.weight.update.const_21 : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.div_23 = stablehlo.divide %blocks.1.attn.proj.weight.update.mul_17, %blocks.1.attn.proj.weight.update.add_22 : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.mul_25 = stablehlo.multiply %blocks.1.attn.proj.weight, %blocks.1.attn.proj.weight.update.bcast_24 : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.add_26 = stablehlo.add %blocks.1.attn.proj.weight.update.div_23, %blocks.1.attn.proj.weight.update.mul_25 : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %blocks.1.attn.proj.weight.update.mul_28 = stablehlo.multiply %blocks.1.attn.proj.weight.update.add_26, %blocks.1.attn.proj.weight.update.bcast_27 : tensor<16x16xf32>
    %blocks.1.attn.proj.weight.next = stablehlo.subtract %blocks.1.attn.proj.weight, %blocks.1.attn.proj.weight.update.mul_28 : tensor<16x16xf32>
    %blocks.1.attn.proj.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.mul_7 = stablehlo.multiply %adamw.m.blocks.1.attn.proj.bias, %blocks.1.attn.proj.bias.update.const_6 : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.mul_9 = stablehlo.multiply %blocks.1.attn.proj.bias.grad, %blocks.1.attn.proj.bias.update.const_8 : tensor<16xf32>
    %adamw.m.blocks.1.attn.proj.bias.next = stablehlo.add %blocks.1.attn.proj.bias.update.mul_7, %blocks.1.attn.proj.bias.update.mul_9 : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.mul_10 = stablehlo.multiply %blocks.1.attn.proj.bias.grad, %blocks.1.attn.proj.bias.grad : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.mul_12 = stablehlo.multiply %adamw.v.blocks.1.attn.proj.bias, %blocks.1.attn.proj.bias.update.const_11 : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.mul_14 = stablehlo.multiply %blocks.1.attn.proj.bias.update.mul_10, %blocks.1.attn.proj.bias.update.const_13 : tensor<16xf32>
    %adamw.v.blocks.1.attn.proj.bias.next = stablehlo.add %blocks.1.attn.proj.bias.update.mul_12, %blocks.1.attn.proj.bias.update.mul_14 : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.attn.proj.bias.update.mul_16 = stablehlo.multiply %adamw.m.blocks.1.attn.proj.bias.next, %blocks.1.attn.proj.bias.update.bcast_15 : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.attn.proj.bias.update.mul_18 = stablehlo.multiply %adamw.v.blocks.1.attn.proj.bias.next, %blocks.1.attn.proj.bias.update.bcast_17 : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.sqrt_19 = stablehlo.sqrt %blocks.1.attn.proj.bias.update.mul_18 : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.add_21 = stablehlo.add %blocks.1.attn.proj.bias.update.sqrt_19, %blocks.1.attn.proj.bias.update.const_20 : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.div_22 = stablehlo.divide %blocks.1.attn.proj.bias.update.mul_16, %blocks.1.attn.proj.bias.update.add_21 : tensor<16xf32>
    %blocks.1.attn.proj.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.attn.proj.bias.update.mul_24 = stablehlo.multiply %blocks.1.attn.proj.bias.update.div_22, %blocks.1.attn.proj.bias.update.bcast_23 : tensor<16xf32>
    %blocks.1.attn.proj.bias.next = stablehlo.subtract %blocks.1.attn.proj.bias, %blocks.1.attn.proj.bias.update.mul_24 : tensor<16xf32>
    %blocks.1.norm2.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %blocks.1.norm2.weight.update.mul_7 = stablehlo.multiply %adamw.m.blocks.1.norm2.weight, %blocks.1.norm2.weight.update.const_6 : tensor<16xf32>
    %blocks.1.norm2.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %blocks.1.norm2.weight.update.mul_9 = stablehlo.multiply %blocks.1.norm2.weight.grad, %blocks.1.norm2.weight.update.const_8 : tensor<16xf32>
    %adamw.m.blocks.1.norm2.weight.next = stablehlo.add %blocks.1.norm2.weight.update.mul_7, %blocks.1.norm2.weight.update.mul_9 : tensor<16xf32>
    %blocks.1.norm2.weight.update.mul_10 = stablehlo.multiply %blocks.1.norm2.weight.grad, %blocks.1.norm2.weight.grad : tensor<16xf32>
    %blocks.1.norm2.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %blocks.1.norm2.weight.update.mul_12 = stablehlo.multiply %adamw.v.blocks.1.norm2.weight, %blocks.1.norm2.weight.update.const_11 : tensor<16xf32>
    %blocks.1.norm2.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %blocks.1.norm2.weight.update.mul_14 = stablehlo.multiply %blocks.1.norm2.weight.update.mul_10, %blocks.1.norm2.weight.update.const_13 : tensor<16xf32>
    %adamw.v.blocks.1.norm2.weight.next = stablehlo.add %blocks.1.norm2.weight.update.mul_12, %blocks.1.norm2.weight.update.mul_14 : tensor<16xf32>
    %blocks.1.norm2.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm2.weight.update.mul_16 = stablehlo.multiply %adamw.m.blocks.1.norm2.weight.next, %blocks.1.norm2.weight.update.bcast_15 : tensor<16xf32>
    %blocks.1.norm2.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm2.weight.update.mul_18 = stablehlo.multiply %adamw.v.blocks.1.norm2.weight.next, %blocks.1.norm2.weight.update.bcast_17 : tensor<16xf32>
    %blocks.1.norm2.weight.update.sqrt_19 = stablehlo.sqrt %blocks.1.norm2.weight.update.mul_18 : tensor<16xf32>
    %blocks.1.norm2.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %blocks.1.norm2.weight.update.add_21 = stablehlo.add %blocks.1.norm2.weight.update.sqrt_19, %blocks.1.norm2.weight.update.const_20 : tensor<16xf32>
    %blocks.1.norm2.weight.update.div_22 = stablehlo.divide %blocks.1.norm2.weight.update.mul_16, %blocks.1.norm2.weight.update.add_21 : tensor<16xf32>
    %blocks.1.norm2.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm2.weight.update.mul_24 = stablehlo.multiply %blocks.1.norm2.weight.update.div_22, %blocks.1.norm2.weight.update.bcast_23 : tensor<16xf32>
    %blocks.1.norm2.weight.next = stablehlo.subtract %blocks.1.norm2.weight, %blocks.1.norm2.weight.update.mul_24 : tensor<16xf32>
    %blocks.1.norm2.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %blocks.1.norm2.bias.update.mul_7 = stablehlo.multiply %adamw.m.blocks.1.norm2.bias, %blocks.1.norm2.bias.update.const_6 : tensor<16xf32>
    %blocks.1.norm2.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %blocks.1.norm2.bias.update.mul_9 = stablehlo.multiply %blocks.1.norm2.bias.grad, %blocks.1.norm2.bias.update.const_8 : tensor<16xf32>
    %adamw.m.blocks.1.norm2.bias.next = stablehlo.add %blocks.1.norm2.bias.update.mul_7, %blocks.1.norm2.bias.update.mul_9 : tensor<16xf32>
    %blocks.1.norm2.bias.update.mul_10 = stablehlo.multiply %blocks.1.norm2.bias.grad, %blocks.1.norm2.bias.grad : tensor<16xf32>
    %blocks.1.norm2.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %blocks.1.norm2.bias.update.mul_12 = stablehlo.multiply %adamw.v.blocks.1.norm2.bias, %blocks.1.norm2.bias.update.const_11 : tensor<16xf32>
    %blocks.1.norm2.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %blocks.1.norm2.bias.update.mul_14 = stablehlo.multiply %blocks.1.norm2.bias.update.mul_10, %blocks.1.norm2.bias.update.const_13 : tensor<16xf32>
    %adamw.v.blocks.1.norm2.bias.next = stablehlo.add %blocks.1.norm2.bias.update.mul_12, %blocks.1.norm2.bias.update.mul_14 : tensor<16xf32>
    %blocks.1.norm2.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm2.bias.update.mul_16 = stablehlo.multiply %adamw.m.blocks.1.norm2.bias.next, %blocks.1.norm2.bias.update.bcast_15 : tensor<16xf32>
    %blocks.1.norm2.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm2.bias.update.mul_18 = stablehlo.multiply %adamw.v.blocks.1.norm2.bias.next, %blocks.1.norm2.bias.update.bcast_17 : tensor<16xf32>
    %blocks.1.norm2.bias.update.sqrt_19 = stablehlo.sqrt %blocks.1.norm2.bias.update.mul_18 : tensor<16xf32>
    %blocks.1.norm2.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %blocks.1.norm2.bias.update.add_21 = stablehlo.add %blocks.1.norm2.bias.update.sqrt_19, %blocks.1.norm2.bias.update.const_20 : tensor<16xf32>
    %blocks.1.norm2.bias.update.div_22 = stablehlo.divide %blocks.1.norm2.bias.update.mul_16, %blocks.1.norm2.bias.update.add_21 : tensor<16xf32>
    %blocks.1.norm2.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.norm2.bias.update.mul_24 = stablehlo.multiply %blocks.1.norm2.bias.update.div_22, %blocks.1.norm2.bias.update.bcast_23 : tensor<16xf32>
    %blocks.1.norm2.bias.next = stablehlo.subtract %blocks.1.norm2.bias, %blocks.1.norm2.bias.update.mul_24 : tensor<16xf32>
    %blocks.1.mlp.fc1.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.mul_8 = stablehlo.multiply %adamw.m.blocks.1.mlp.fc1.weight, %blocks.1.mlp.fc1.weight.update.const_7 : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.mul_10 = stablehlo.multiply %blocks.1.mlp.fc1.weight.grad, %blocks.1.mlp.fc1.weight.update.const_9 : tensor<64x16xf32>
    %adamw.m.blocks.1.mlp.fc1.weight.next = stablehlo.add %blocks.1.mlp.fc1.weight.update.mul_8, %blocks.1.mlp.fc1.weight.update.mul_10 : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.mul_11 = stablehlo.multiply %blocks.1.mlp.fc1.weight.grad, %blocks.1.mlp.fc1.weight.grad : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.mul_13 = stablehlo.multiply %adamw.v.blocks.1.mlp.fc1.weight, %blocks.1.mlp.fc1.weight.update.const_12 : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.mul_15 = stablehlo.multiply %blocks.1.mlp.fc1.weight.update.mul_11, %blocks.1.mlp.fc1.weight.update.const_14 : tensor<64x16xf32>
    %adamw.v.blocks.1.mlp.fc1.weight.next = stablehlo.add %blocks.1.mlp.fc1.weight.update.mul_13, %blocks.1.mlp.fc1.weight.update.mul_15 : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.mul_17 = stablehlo.multiply %adamw.m.blocks.1.mlp.fc1.weight.next, %blocks.1.mlp.fc1.weight.update.bcast_16 : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.mul_19 = stablehlo.multiply %adamw.v.blocks.1.mlp.fc1.weight.next, %blocks.1.mlp.fc1.weight.update.bcast_18 : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.sqrt_20 = stablehlo.sqrt %blocks.1.mlp.fc1.weight.update.mul_19 : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.add_22 = stablehlo.add %blocks.1.mlp.fc1.weight.update.sqrt_20, %blocks.1.mlp.fc1.weight.update.const_21 : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.div_23 = stablehlo.divide %blocks.1.mlp.fc1.weight.update.mul_17, %blocks.1.mlp.fc1.weight.update.add_22 : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.mul_25 = stablehlo.multiply %blocks.1.mlp.fc1.weight, %blocks.1.mlp.fc1.weight.update.bcast_24 : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.add_26 = stablehlo.add %blocks.1.mlp.fc1.weight.update.div_23, %blocks.1.mlp.fc1.weight.update.mul_25 : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.update.mul_28 = stablehlo.multiply %blocks.1.mlp.fc1.weight.update.add_26, %blocks.1.mlp.fc1.weight.update.bcast_27 : tensor<64x16xf32>
    %blocks.1.mlp.fc1.weight.next = stablehlo.subtract %blocks.1.mlp.fc1.weight, %blocks.1.mlp.fc1.weight.update.mul_28 : tensor<64x16xf32>
    %blocks.1.mlp.fc1.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.mul_7 = stablehlo.multiply %adamw.m.blocks.1.mlp.fc1.bias, %blocks.1.mlp.fc1.bias.update.const_6 : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.mul_9 = stablehlo.multiply %blocks.1.mlp.fc1.bias.grad, %blocks.1.mlp.fc1.bias.update.const_8 : tensor<64xf32>
    %adamw.m.blocks.1.mlp.fc1.bias.next = stablehlo.add %blocks.1.mlp.fc1.bias.update.mul_7, %blocks.1.mlp.fc1.bias.update.mul_9 : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.mul_10 = stablehlo.multiply %blocks.1.mlp.fc1.bias.grad, %blocks.1.mlp.fc1.bias.grad : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.mul_12 = stablehlo.multiply %adamw.v.blocks.1.mlp.fc1.bias, %blocks.1.mlp.fc1.bias.update.const_11 : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.mul_14 = stablehlo.multiply %blocks.1.mlp.fc1.bias.update.mul_10, %blocks.1.mlp.fc1.bias.update.const_13 : tensor<64xf32>
    %adamw.v.blocks.1.mlp.fc1.bias.next = stablehlo.add %blocks.1.mlp.fc1.bias.update.mul_12, %blocks.1.mlp.fc1.bias.update.mul_14 : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.mul_16 = stablehlo.multiply %adamw.m.blocks.1.mlp.fc1.bias.next, %blocks.1.mlp.fc1.bias.update.bcast_15 : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.mul_18 = stablehlo.multiply %adamw.v.blocks.1.mlp.fc1.bias.next, %blocks.1.mlp.fc1.bias.update.bcast_17 : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.sqrt_19 = stablehlo.sqrt %blocks.1.mlp.fc1.bias.update.mul_18 : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.add_21 = stablehlo.add %blocks.1.mlp.fc1.bias.update.sqrt_19, %blocks.1.mlp.fc1.bias.update.const_20 : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.div_22 = stablehlo.divide %blocks.1.mlp.fc1.bias.update.mul_16, %blocks.1.mlp.fc1.bias.update.add_21 : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<64xf32>
    %blocks.1.mlp.fc1.bias.update.mul_24 = stablehlo.multiply %blocks.1.mlp.fc1.bias.update.div_22, %blocks.1.mlp.fc1.bias.update.bcast_23 : tensor<64xf32>
    %blocks.1.mlp.fc1.bias.next = stablehlo.subtract %blocks.1.mlp.fc1.bias, %blocks.1.mlp.fc1.bias.update.mul_24 : tensor<64xf32>
    %blocks.1.mlp.fc2.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.mul_8 = stablehlo.multiply %adamw.m.blocks.1.mlp.fc2.weight, %blocks.1.mlp.fc2.weight.update.const_7 : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.mul_10 = stablehlo.multiply %blocks.1.mlp.fc2.weight.grad, %blocks.1.mlp.fc2.weight.update.const_9 : tensor<16x64xf32>
    %adamw.m.blocks.1.mlp.fc2.weight.next = stablehlo.add %blocks.1.mlp.fc2.weight.update.mul_8, %blocks.1.mlp.fc2.weight.update.mul_10 : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.mul_11 = stablehlo.multiply %blocks.1.mlp.fc2.weight.grad, %blocks.1.mlp.fc2.weight.grad : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.mul_13 = stablehlo.multiply %adamw.v.blocks.1.mlp.fc2.weight, %blocks.1.mlp.fc2.weight.update.const_12 : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.mul_15 = stablehlo.multiply %blocks.1.mlp.fc2.weight.update.mul_11, %blocks.1.mlp.fc2.weight.update.const_14 : tensor<16x64xf32>
    %adamw.v.blocks.1.mlp.fc2.weight.next = stablehlo.add %blocks.1.mlp.fc2.weight.update.mul_13, %blocks.1.mlp.fc2.weight.update.mul_15 : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.mul_17 = stablehlo.multiply %adamw.m.blocks.1.mlp.fc2.weight.next, %blocks.1.mlp.fc2.weight.update.bcast_16 : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.mul_19 = stablehlo.multiply %adamw.v.blocks.1.mlp.fc2.weight.next, %blocks.1.mlp.fc2.weight.update.bcast_18 : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.sqrt_20 = stablehlo.sqrt %blocks.1.mlp.fc2.weight.update.mul_19 : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.add_22 = stablehlo.add %blocks.1.mlp.fc2.weight.update.sqrt_20, %blocks.1.mlp.fc2.weight.update.const_21 : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.div_23 = stablehlo.divide %blocks.1.mlp.fc2.weight.update.mul_17, %blocks.1.mlp.fc2.weight.update.add_22 : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.mul_25 = stablehlo.multiply %blocks.1.mlp.fc2.weight, %blocks.1.mlp.fc2.weight.update.bcast_24 : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.add_26 = stablehlo.add %blocks.1.mlp.fc2.weight.update.div_23, %blocks.1.mlp.fc2.weight.update.mul_25 : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.update.mul_28 = stablehlo.multiply %blocks.1.mlp.fc2.weight.update.add_26, %blocks.1.mlp.fc2.weight.update.bcast_27 : tensor<16x64xf32>
    %blocks.1.mlp.fc2.weight.next = stablehlo.subtract %blocks.1.mlp.fc2.weight, %blocks.1.mlp.fc2.weight.update.mul_28 : tensor<16x64xf32>
    %blocks.1.mlp.fc2.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.mul_7 = stablehlo.multiply %adamw.m.blocks.1.mlp.fc2.bias, %blocks.1.mlp.fc2.bias.update.const_6 : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.mul_9 = stablehlo.multiply %blocks.1.mlp.fc2.bias.grad, %blocks.1.mlp.fc2.bias.update.const_8 : tensor<16xf32>
    %adamw.m.blocks.1.mlp.fc2.bias.next = stablehlo.add %blocks.1.mlp.fc2.bias.update.mul_7, %blocks.1.mlp.fc2.bias.update.mul_9 : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.mul_10 = stablehlo.multiply %blocks.1.mlp.fc2.bias.grad, %blocks.1.mlp.fc2.bias.grad : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.mul_12 = stablehlo.multiply %adamw.v.blocks.1.mlp.fc2.bias, %blocks.1.mlp.fc2.bias.update.const_11 : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.mul_14 = stablehlo.multiply %blocks.1.mlp.fc2.bias.update.mul_10, %blocks.1.mlp.fc2.bias.update.const_13 : tensor<16xf32>
    %adamw.v.blocks.1.mlp.fc2.bias.next = stablehlo.add %blocks.1.mlp.fc2.bias.update.mul_12, %blocks.1.mlp.fc2.bias.update.mul_14 : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.mul_16 = stablehlo.multiply %adamw.m.blocks.1.mlp.fc2.bias.next, %blocks.1.mlp.fc2.bias.update.bcast_15 : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.mul_18 = stablehlo.multiply %adamw.v.blocks.1.mlp.fc2.bias.next, %blocks.1.mlp.fc2.bias.update.bcast_17 : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.sqrt_19 = stablehlo.sqrt %blocks.1.mlp.fc2.bias.update.mul_18 : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.add_21 = stablehlo.add %blocks.1.mlp.fc2.bias.update.sqrt_19, %blocks.1.mlp.fc2.bias.update.const_20 : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.div_22 = stablehlo.divide %blocks.1.mlp.fc2.bias.update.mul_16, %blocks.1.mlp.fc2.bias.update.add_21 : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %blocks.1.mlp.fc2.bias.update.mul_24 = stablehlo.multiply %blocks.1.mlp.fc2.bias.update.div_22, %blocks.1.mlp.fc2.bias.update.bcast_23 : tensor<16xf32>
    %blocks.1.mlp.fc2.bias.next = stablehlo.subtract %blocks.1.mlp.fc2.bias, %blocks.1.mlp.fc2.bias.update.mul_24 : tensor<16xf32>
    %norm.weight.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %norm.weight.update.mul_7 = stablehlo.multiply %adamw.m.norm.weight, %norm.weight.update.const_6 : tensor<16xf32>
    %norm.weight.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %norm.weight.update.mul_9 = stablehlo.multiply %norm.weight.grad, %norm.weight.update.const_8 : tensor<16xf32>
    %adamw.m.norm.weight.next = stablehlo.add %norm.weight.update.mul_7, %norm.weight.update.mul_9 : tensor<16xf32>
    %norm.weight.update.mul_10 = stablehlo.multiply %norm.weight.grad, %norm.weight.grad : tensor<16xf32>
    %norm.weight.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %norm.weight.update.mul_12 = stablehlo.multiply %adamw.v.norm.weight, %norm.weight.update.const_11 : tensor<16xf32>
    %norm.weight.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %norm.weight.update.mul_14 = stablehlo.multiply %norm.weight.update.mul_10, %norm.weight.update.const_13 : tensor<16xf32>
    %adamw.v.norm.weight.next = stablehlo.add %norm.weight.update.mul_12, %norm.weight.update.mul_14 : tensor<16xf32>
    %norm.weight.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %norm.weight.update.mul_16 = stablehlo.multiply %adamw.m.norm.weight.next, %norm.weight.update.bcast_15 : tensor<16xf32>
    %norm.weight.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %norm.weight.update.mul_18 = stablehlo.multiply %adamw.v.norm.weight.next, %norm.weight.update.bcast_17 : tensor<16xf32>
    %norm.weight.update.sqrt_19 = stablehlo.sqrt %norm.weight.update.mul_18 : tensor<16xf32>
    %norm.weight.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %norm.weight.update.add_21 = stablehlo.add %norm.weight.update.sqrt_19, %norm.weight.update.const_20 : tensor<16xf32>
    %norm.weight.update.div_22 = stablehlo.divide %norm.weight.update.mul_16, %norm.weight.update.add_21 : tensor<16xf32>
    %norm.weight.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %norm.weight.update.mul_24 = stablehlo.multiply %norm.weight.update.div_22, %norm.weight.update.bcast_23 : tensor<16xf32>
    %norm.weight.next = stablehlo.subtract %norm.weight, %norm.weight.update.mul_24 : tensor<16xf32>
    %norm.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<16xf32>
    %norm.bias.update.mul_7 = stablehlo.multiply %adamw.m.norm.bias, %norm.bias.update.const_6 : tensor<16xf32>
    %norm.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<16xf32>
    %norm.bias.update.mul_9 = stablehlo.multiply %norm.bias.grad, %norm.bias.update.const_8 : tensor<16xf32>
    %adamw.m.norm.bias.next = stablehlo.add %norm.bias.update.mul_7, %norm.bias.update.mul_9 : tensor<16xf32>
    %norm.bias.update.mul_10 = stablehlo.multiply %norm.bias.grad, %norm.bias.grad : tensor<16xf32>
    %norm.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<16xf32>
    %norm.bias.update.mul_12 = stablehlo.multiply %adamw.v.norm.bias, %norm.bias.update.const_11 : tensor<16xf32>
    %norm.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<16xf32>
    %norm.bias.update.mul_14 = stablehlo.multiply %norm.bias.update.mul_10, %norm.bias.update.const_13 : tensor<16xf32>
    %adamw.v.norm.bias.next = stablehlo.add %norm.bias.update.mul_12, %norm.bias.update.mul_14 : tensor<16xf32>
    %norm.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %norm.bias.update.mul_16 = stablehlo.multiply %adamw.m.norm.bias.next, %norm.bias.update.bcast_15 : tensor<16xf32>
    %norm.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %norm.bias.update.mul_18 = stablehlo.multiply %adamw.v.norm.bias.next, %norm.bias.update.bcast_17 : tensor<16xf32>
    %norm.bias.update.sqrt_19 = stablehlo.sqrt %norm.bias.update.mul_18 : tensor<16xf32>
    %norm.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<16xf32>
    %norm.bias.update.add_21 = stablehlo.add %norm.bias.update.sqrt_19, %norm.bias.update.const_20 : tensor<16xf32>
    %norm.bias.update.div_22 = stablehlo.divide %norm.bias.update.mul_16, %norm.bias.update.add_21 : tensor<16xf32>
    %norm.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %norm.bias.update.mul_24 = stablehlo.multiply %norm.bias.update.div_22, %norm.bias.update.bcast_23 : tensor<16xf32>
    %norm.bias.next = stablehlo.subtract %norm.bias, %norm.bias.update.mul_24 : tensor<16xf32>
    %head.weight.update.const_7 = stablehlo.constant dense<0.9> : tensor<10x16xf32>
    %head.weight.update.mul_8 = stablehlo.multiply %adamw.m.head.weight, %head.weight.update.const_7 : tensor<10x16xf32>
    %head.weight.update.const_9 = stablehlo.constant dense<0.1> : tensor<10x16xf32>
    %head.weight.update.mul_10 = stablehlo.multiply %head.weight.grad, %head.weight.update.const_9 : tensor<10x16xf32>
    %adamw.m.head.weight.next = stablehlo.add %head.weight.update.mul_8, %head.weight.update.mul_10 : tensor<10x16xf32>
    %head.weight.update.mul_11 = stablehlo.multiply %head.weight.grad, %head.weight.grad : tensor<10x16xf32>
    %head.weight.update.const_12 = stablehlo.constant dense<0.999> : tensor<10x16xf32>
    %head.weight.update.mul_13 = stablehlo.multiply %adamw.v.head.weight, %head.weight.update.const_12 : tensor<10x16xf32>
    %head.weight.update.const_14 = stablehlo.constant dense<0.001> : tensor<10x16xf32>
    %head.weight.update.mul_15 = stablehlo.multiply %head.weight.update.mul_11, %head.weight.update.const_14 : tensor<10x16xf32>
    %adamw.v.head.weight.next = stablehlo.add %head.weight.update.mul_13, %head.weight.update.mul_15 : tensor<10x16xf32>
    %head.weight.update.bcast_16 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<10x16xf32>
    %head.weight.update.mul_17 = stablehlo.multiply %adamw.m.head.weight.next, %head.weight.update.bcast_16 : tensor<10x16xf32>
    %head.weight.update.bcast_18 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<10x16xf32>
    %head.weight.update.mul_19 = stablehlo.multiply %adamw.v.head.weight.next, %head.weight.update.bcast_18 : tensor<10x16xf32>
    %head.weight.update.sqrt_20 = stablehlo.sqrt %head.weight.update.mul_19 : tensor<10x16xf32>
    %head.weight.update.const_21 = stablehlo.constant dense<1.0e-8> : tensor<10x16xf32>
    %head.weight.update.add_22 = stablehlo.add %head.weight.update.sqrt_20, %head.weight.update.const_21 : tensor<10x16xf32>
    %head.weight.update.div_23 = stablehlo.divide %head.weight.update.mul_17, %head.weight.update.add_22 : tensor<10x16xf32>
    %head.weight.update.bcast_24 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<10x16xf32>
    %head.weight.update.mul_25 = stablehlo.multiply %head.weight, %head.weight.update.bcast_24 : tensor<10x16xf32>
    %head.weight.update.add_26 = stablehlo.add %head.weight.update.div_23, %head.weight.update.mul_25 : tensor<10x16xf32>
    %head.weight.update.bcast_27 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<10x16xf32>
    %head.weight.update.mul_28 = stablehlo.multiply %head.weight.update.add_26, %head.weight.update.bcast_27 : tensor<10x16xf32>
    %head.weight.next = stablehlo.subtract %head.weight, %head.weight.update.mul_28 : tensor<10x16xf32>
    %head.bias.update.const_6 = stablehlo.constant dense<0.9> : tensor<10xf32>
    %head.bias.update.mul_7 = stablehlo.multiply %adamw.m.head.bias, %head.bias.update.const_6 : tensor<10xf32>
    %head.bias.update.const_8 = stablehlo.constant dense<0.1> : tensor<10xf32>
    %head.bias.update.mul_9 = stablehlo.multiply %head.bias.grad, %head.bias.update.const_8 : tensor<10xf32>
    %adamw.m.head.bias.next = stablehlo.add %head.bias.update.mul_7, %head.bias.update.mul_9 : tensor<10xf32>
    %head.bias.update.mul_10 = stablehlo.multiply %head.bias.grad, %head.bias.grad : tensor<10xf32>
    %head.bias.update.const_11 = stablehlo.constant dense<0.999> : tensor<10xf32>
    %head.bias.update.mul_12 = stablehlo.multiply %adamw.v.head.bias, %head.bias.update.const_11 : tensor<10xf32>
    %head.bias.update.const_13 = stablehlo.constant dense<0.001> : tensor<10xf32>
    %head.bias.update.mul_14 = stablehlo.multiply %head.bias.update.mul_10, %head.bias.update.const_13 : tensor<10xf32>
    %adamw.v.head.bias.next = stablehlo.add %head.bias.update.mul_12, %head.bias.update.mul_14 : tensor<10xf32>
    %head.bias.update.bcast_15 = stablehlo.broadcast_in_dim %bias_correction1, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %head.bias.update.mul_16 = stablehlo.multiply %adamw.m.head.bias.next, %head.bias.update.bcast_15 : tensor<10xf32>
    %head.bias.update.bcast_17 = stablehlo.broadcast_in_dim %bias_correction2, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %head.bias.update.mul_18 = stablehlo.multiply %adamw.v.head.bias.next, %head.bias.update.bcast_17 : tensor<10xf32>
    %head.bias.update.sqrt_19 = stablehlo.sqrt %head.bias.update.mul_18 : tensor<10xf32>
    %head.bias.update.const_20 = stablehlo.constant dense<1.0e-8> : tensor<10xf32>
    %head.bias.update.add_21 = stablehlo.add %head.bias.update.sqrt_19, %head.bias.update.const_20 : tensor<10xf32>
    %head.bias.update.div_22 = stablehlo.divide %head.bias.update.mul_16, %head.bias.update.add_21 : tensor<10xf32>
    %head.bias.update.bcast_23 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %head.bias.update.mul_24 = stablehlo.multiply %head.bias.update.div_22, %head.bias.update.bcast_23 : tensor<10xf32>
    %head.bias.next = stablehlo.subtract %head.bias, %head.bias.update.mul_24 : tensor<10xf32>
    return %loss,
      %correct,
      %grad_norm,
      %grad_max,
      %patch_embed.proj.weight.next,
      %patch_embed.proj.bias.next,
      %cls_token.next,
      %pos_embed.next,
      %blocks.0.norm1.weight.next,
      %blocks.0.norm1.bias.next,
      %blocks.0.attn.qkv.weight.next,
      %blocks.0.attn.qkv.bias.next,
      %blocks.0.attn.proj.weight.next,
      %blocks.0.attn.proj.bias.next,
      %blocks.0.norm2.weight.next,
      %blocks.0.norm2.bias.next,
      %blocks.0.mlp.fc1.weight.next,
      %blocks.0.mlp.fc1.bias.next,
      %blocks.0.mlp.fc2.weight.next,
      %blocks.0.mlp.fc2.bias.next,
      %blocks.1.norm1.weight.next,
      %blocks.1.norm1.bias.next,
      %blocks.1.attn.qkv.weight.next,
      %blocks.1.attn.qkv.bias.next,
      %blocks.1.attn.proj.weight.next,
      %blocks.1.attn.proj.bias.next,
      %blocks.1.norm2.weight.next,
      %blocks.1.norm2.bias.next,
      %blocks.1.mlp.fc1.weight.next,
      %blocks.1.mlp.fc1.bias.next,
      %blocks.1.mlp.fc2.weight.next,
      %blocks.1.mlp.fc2.bias.next,
      %norm.weight.next,
      %norm.bias.next,
      %head.weight.next,
      %head.bias.next,
      %step.next,
      %adamw.m.patch_embed.proj.weight.next,
      %adamw.v.patch_embed.proj.weight.next,
      %adamw.m.patch_embed.proj.bias.next,
      %adamw.v.patch_embed.proj.bias.next,
      %adamw.m.cls_token.next,
      %adamw.v.cls_token.next,
      %adamw.m.pos_embed.next,
      %adamw.v.pos_embed.next,
      %adamw.m.blocks.0.norm1.weight.next,
      %adamw.v.blocks.0.norm1.weight.next,
      %adamw.m.blocks.0.norm1.bias.next,
      %adamw.v.blocks.0.norm1.bias.next,
      %adamw.m.blocks.0.attn.qkv.weight.next,
      %adamw.v.blocks.0.attn.qkv.weight.next,
      %adamw.m.blocks.0.attn.qkv.bias.next,
      %adamw.v.blocks.0.attn.qkv.bias.next,
      %adamw.m.blocks.0.attn.proj.weight.next,
      %adamw.v.blocks.0.attn.proj.weight.next,
      %adamw.m.blocks.0.attn.proj.bias.next,
      %adamw.v.blocks.0.attn.proj.bias.next,
      %adamw.m.blocks.0.norm2.weight.next,
      %adamw.v.blocks.0.norm2.weight.next,
      %adamw.m.blocks.0.norm2.bias.next,
      %adamw.v.blocks.0.norm2.bias.next,
      %adamw.m.blocks.0.mlp.fc1.weight.next,
      %adamw.v.blocks.0.mlp.fc1.weight.next,
      %adamw.m.blocks.0.mlp.fc1.bias.next,
      %adamw.v.blocks.0.mlp.fc1.bias.next,
      %adamw.m.blocks.0.mlp.fc2.weight.next,
      %adamw.v.blocks.0.mlp.fc2.weight.next,
      %adamw.m.blocks.0.mlp.fc2.bias.next,
      %adamw.v.blocks.0.mlp.fc2.bias.next,
      %adamw.m.blocks.1.norm1.weight.next,
      %adamw.v.blocks.1.norm1.weight.next,
      %adamw.m.blocks.1.norm1.bias.next,
      %adamw.v.blocks.1.norm1.bias.next,
      %adamw.m.blocks.1.attn.qkv.weight.next,
      %adamw.v.blocks.1.attn.qkv.weight.next,
      %adamw.m.blocks.1.attn.qkv.bias.next,
      %adamw.v.blocks.1.attn.qkv.bias.next,
      %adamw.m.blocks.1.attn.proj.weight.next,
      %adamw.v.blocks.1.attn.proj.weight.next,
      %adamw.m.blocks.1.attn.proj.bias.next,
      %adamw.v.blocks.1.attn.proj.bias.next,
      %adamw.m.blocks.1.norm2.weight.next,
      %adamw.v.blocks.1.norm2.weight.next,
      %adamw.m.blocks.1.norm2.bias.next,
      %adamw.v.blocks.1.norm2.bias.next,
      %adamw.m.blocks.1.mlp.fc1.weight.next,
      %adamw.v.blocks.1.mlp.fc1.weight.next,
      %adamw.m.blocks.1.mlp.fc1.bias.next,
      %adamw.v.blocks.1.mlp.fc1.bias.next,
      %adamw.m.blocks.1.mlp.fc2.weight.next,
      %adamw.v.blocks.1.mlp.fc2.weight.next,
      %adamw.m.blocks.1.mlp.fc2.bias.next,
      %adamw.v.blocks.1.mlp.fc2.bias.next,
      %adamw.m.norm.weight.next,
      %adamw.v.norm.weight.next,
      %adamw.m.norm.bias.next,
      %adamw.v.norm.bias.next,
      %adamw.m.head.weight.next,
      %adamw.v.head.weight.next,
      %adamw.m.head.bias.next,
      %adamw.v.head.bias.next
    : tensor<f32>,
      tensor<i32>,
      tensor<f32>,
      tensor<f32>,
      tensor<16x3x4x4xf32>,
      tensor<16xf32>,
      tensor<1x1x16xf32>,
      tensor<1x25x16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<48x16xf32>,
      tensor<48xf32>,
      tensor<16x16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<64x16xf32>,
      tensor<64xf32>,
      tensor<16x64xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<48x16xf32>,
      tensor<48xf32>,
      tensor<16x16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<64x16xf32>,
      tensor<64xf32>,
      tensor<16x64xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<10x16xf32>,
      tensor<10xf32>,
      tensor<i32>,
      tensor<16x3x4x4xf32>,
      tensor<16x3x4x4xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<1x1x16xf32>,
      tensor<1x1x16xf32>,
      tensor<1x25x16xf32>,
      tensor<1x25x16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<48x16xf32>,
      tensor<48x16xf32>,
      tensor<48xf32>,
      tensor<48xf32>,
      tensor<16x16xf32>,
      tensor<16x16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<64x16xf32>,
      tensor<64x16xf32>,
      tensor<64xf32>,
      tensor<64xf32>,
      tensor<16x64xf32>,
      tensor<16x64xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<48x16xf32>,
      tensor<48x16xf32>,
      tensor<48xf32>,
      tensor<48xf32>,
      tensor<16x16xf32>,
      tensor<16x16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<64x16xf32>,
      tensor<64x16xf32>,
      tensor<64xf32>,
      tensor<64xf32>,
      tensor<16x64xf32>,
      tensor<16x64xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<16xf32>,
      tensor<10x16xf32>,
      tensor<10x16xf32>,
      tensor<10xf32>,
      tensor<10xf32>
  }
}
