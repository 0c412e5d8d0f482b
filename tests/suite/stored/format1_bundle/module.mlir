module {
  func.func public @main(
    %images: tensor<1x2xf32>,
    %_0.weight: tensor<2x2xf32> {jax.buffer_donor = true},
    %labels: tensor<1xi32>,
    %lr: tensor<f32>,
    %weight_decay: tensor<f32>,
    %step: tensor<i32> {jax.buffer_donor = true}
  ) -> (
    tensor<f32>,
    tensor<i32>,
    tensor<f32>,
    tensor<f32>,
    tensor<2x2xf32>,
    tensor<i32>
  ) {
    %_0.out = stablehlo.dot_general %images, %_0.weight, contracting_dims = [1] x [1] : (tensor<1x2xf32>, tensor<2x2xf32>) -> tensor<1x2xf32>
    %loss.iota_0 = stablehlo.iota dim = 1 : tensor<1x2xi32>
    %loss.bcast_1 = stablehlo.broadcast_in_dim %labels, dims = [0] : (tensor<1xi32>) -> tensor<1x2xi32>
    %loss.compare_2 = stablehlo.compare EQ, %loss.iota_0, %loss.bcast_1 : (tensor<1x2xi32>, tensor<1x2xi32>) -> tensor<1x2xi1>
    %loss.convert_3 = stablehlo.convert %loss.compare_2 : (tensor<1x2xi1>) -> tensor<1x2xf32>
    %loss.const_4 = stablehlo.constant dense<0.0> : tensor<f32>
    %loss.reduce_5 = stablehlo.reduce(%loss.convert_3 init: %loss.const_4) applies stablehlo.add across dimensions = [1] : (tensor<1x2xf32>, tensor<f32>) -> tensor<1xf32>
    %loss.const_6 = stablehlo.constant dense<1.0> : tensor<1xf32>
    %loss.compare_7 = stablehlo.compare EQ, %loss.reduce_5, %loss.const_6 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
    %loss.const_8 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %loss.reduce_9 = stablehlo.reduce(%_0.out init: %loss.const_8) applies stablehlo.maximum across dimensions = [1] : (tensor<1x2xf32>, tensor<f32>) -> tensor<1xf32>
    %loss.bcast_10 = stablehlo.broadcast_in_dim %loss.reduce_9, dims = [0] : (tensor<1xf32>) -> tensor<1x2xf32>
    %loss.sub_11 = stablehlo.subtract %_0.out, %loss.bcast_10 : tensor<1x2xf32>
    %loss.exp_12 = stablehlo.exponential %loss.sub_11 : tensor<1x2xf32>
    %loss.reduce_13 = stablehlo.reduce(%loss.exp_12 init: %loss.const_4) applies stablehlo.add across dimensions = [1] : (tensor<1x2xf32>, tensor<f32>) -> tensor<1xf32>
    %loss.log_14 = stablehlo.log %loss.reduce_13 : tensor<1xf32>
    %loss.bcast_15 = stablehlo.broadcast_in_dim %loss.log_14, dims = [0] : (tensor<1xf32>) -> tensor<1x2xf32>
    %loss.sub_16 = stablehlo.subtract %loss.sub_11, %loss.bcast_15 : tensor<1x2xf32>
    %loss.mul_17 = stablehlo.multiply %loss.convert_3, %loss.sub_16 : tensor<1x2xf32>
    %loss.const_18 = stablehlo.constant dense<0.0> : tensor<1x2xf32>
    %loss.compare_19 = stablehlo.compare NE, %loss.convert_3, %loss.const_18 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xi1>
    %loss.select_20 = stablehlo.select %loss.compare_19, %loss.mul_17, %loss.const_18 : tensor<1x2xi1>, tensor<1x2xf32>
    %loss.reduce_21 = stablehlo.reduce(%loss.select_20 init: %loss.const_4) applies stablehlo.add across dimensions = [1] : (tensor<1x2xf32>, tensor<f32>) -> tensor<1xf32>
    %loss.negate_22 = stablehlo.negate %loss.reduce_21 : tensor<1xf32>
    %loss.const_23 = stablehlo.constant dense<0x7FC00000> : tensor<1xf32>
    %loss.select_24 = stablehlo.select %loss.compare_7, %loss.negate_22, %loss.const_23 : tensor<1xi1>, tensor<1xf32>
    %loss.compare_25 = stablehlo.compare EQ, %_0.out, %_0.out : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xi1>
    %loss.const_26 = stablehlo.constant dense<0x7F800000> : tensor<1x2xf32>
    %loss.select_27 = stablehlo.select %loss.compare_25, %_0.out, %loss.const_26 : tensor<1x2xi1>, tensor<1x2xf32>
    %loss.reduce_28 = stablehlo.reduce(%loss.select_27 init: %loss.const_8) applies stablehlo.maximum across dimensions = [1] : (tensor<1x2xf32>, tensor<f32>) -> tensor<1xf32>
    %loss.bcast_29 = stablehlo.broadcast_in_dim %loss.reduce_28, dims = [0] : (tensor<1xf32>) -> tensor<1x2xf32>
    %loss.compare_30 = stablehlo.compare EQ, %loss.select_27, %loss.bcast_29 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xi1>
    %loss.const_31 = stablehlo.constant dense<2147483647> : tensor<1x2xi32>
    %loss.select_32 = stablehlo.select %loss.compare_30, %loss.iota_0, %loss.const_31 : tensor<1x2xi1>, tensor<1x2xi32>
    %loss.const_33 = stablehlo.constant dense<2147483647> : tensor<i32>
    %loss.reduce_34 = stablehlo.reduce(%loss.select_32 init: %loss.const_33) applies stablehlo.minimum across dimensions = [1] : (tensor<1x2xi32>, tensor<i32>) -> tensor<1xi32>
    %loss.compare_35 = stablehlo.compare EQ, %loss.reduce_34, %labels : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    %loss.reduce_36 = stablehlo.reduce(%loss.select_24 init: %loss.const_4) applies stablehlo.add across dimensions = [0] : (tensor<1xf32>, tensor<f32>) -> tensor<f32>
    %loss.grad = stablehlo.constant dense<1.0> : tensor<f32>
    %loss = stablehlo.divide %loss.reduce_36, %loss.grad : tensor<f32>
    %loss.convert_37 = stablehlo.convert %loss.compare_35 : (tensor<1xi1>) -> tensor<1xi32>
    %loss.const_38 = stablehlo.constant dense<0> : tensor<i32>
    %correct = stablehlo.reduce(%loss.convert_37 init: %loss.const_38) applies stablehlo.add across dimensions = [0] : (tensor<1xi32>, tensor<i32>) -> tensor<i32>
    %loss.backward.div_0 = stablehlo.divide %loss.grad, %loss.grad : tensor<f32>
    %loss.backward.bcast_1 = stablehlo.broadcast_in_dim %loss.backward.div_0, dims = [] : (tensor<f32>) -> tensor<1xf32>
    %loss.backward.const_2 = stablehlo.constant dense<0.0> : tensor<1xf32>
    %loss.backward.select_3 = stablehlo.select %loss.compare_7, %loss.backward.bcast_1, %loss.backward.const_2 : tensor<1xi1>, tensor<1xf32>
    %loss.backward.negate_4 = stablehlo.negate %loss.backward.select_3 : tensor<1xf32>
    %loss.backward.bcast_5 = stablehlo.broadcast_in_dim %loss.backward.negate_4, dims = [0] : (tensor<1xf32>) -> tensor<1x2xf32>
    %loss.backward.const_6 = stablehlo.constant dense<0.0> : tensor<1x2xf32>
    %loss.backward.select_7 = stablehlo.select %loss.compare_19, %loss.backward.bcast_5, %loss.backward.const_6 : tensor<1x2xi1>, tensor<1x2xf32>
    %loss.backward.mul_8 = stablehlo.multiply %loss.backward.select_7, %loss.convert_3 : tensor<1x2xf32>
    %loss.backward.exp_9 = stablehlo.exponential %loss.sub_16 : tensor<1x2xf32>
    %loss.backward.const_10 = stablehlo.constant dense<0.0> : tensor<f32>
    %loss.backward.reduce_11 = stablehlo.reduce(%loss.backward.mul_8 init: %loss.backward.const_10) applies stablehlo.add across dimensions = [1] : (tensor<1x2xf32>, tensor<f32>) -> tensor<1xf32>
    %loss.backward.bcast_12 = stablehlo.broadcast_in_dim %loss.backward.reduce_11, dims = [0] : (tensor<1xf32>) -> tensor<1x2xf32>
    %loss.backward.mul_13 = stablehlo.multiply %loss.backward.exp_9, %loss.backward.bcast_12 : tensor<1x2xf32>
    %_0.out.grad = stablehlo.subtract %loss.backward.mul_8, %loss.backward.mul_13 : tensor<1x2xf32>
    %_0.weight.grad = stablehlo.dot_general %_0.out.grad, %images, contracting_dims = [0] x [0] : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>
    %_0.backward.const_0 = stablehlo.constant dense<0.0> : tensor<f32>
    %_0.weight.update.reshape_0 = stablehlo.reshape %_0.weight.grad : (tensor<2x2xf32>) -> tensor<4xf32>
    %_0.weight.update.mul_1 = stablehlo.multiply %_0.weight.update.reshape_0, %_0.weight.update.reshape_0 : tensor<4xf32>
    %_0.weight.update.const_2 = stablehlo.constant dense<0.0> : tensor<f32>
    %_0.weight.update.reduce_3 = stablehlo.reduce(%_0.weight.update.mul_1 init: %_0.weight.update.const_2) applies stablehlo.add across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
    %_0.weight.squares_so_far = stablehlo.add %_0.backward.const_0, %_0.weight.update.reduce_3 : tensor<f32>
    %_0.weight.update.abs_4 = stablehlo.abs %_0.weight.update.reshape_0 : tensor<4xf32>
    %_0.weight.update.const_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %_0.weight.update.reduce_6 = stablehlo.reduce(%_0.weight.update.abs_4 init: %_0.weight.update.const_5) applies stablehlo.maximum across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
    %_0.weight.largest_so_far = stablehlo.maximum %_0.backward.const_0, %_0.weight.update.reduce_6 : tensor<f32>
    %grad_norm = stablehlo.sqrt %_0.weight.squares_so_far : tensor<f32>
    %update.compare_0 = stablehlo.compare EQ, %_0.weight.squares_so_far, %_0.weight.squares_so_far : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %update.const_1 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %grad_max = stablehlo.select %update.compare_0, %_0.weight.largest_so_far, %update.const_1 : tensor<i1>, tensor<f32>
    %update.const_2 = stablehlo.constant dense<1> : tensor<i32>
    %step.next = stablehlo.add %step, %update.const_2 : tensor<i32>
    %_0.weight.update.bcast_7 = stablehlo.broadcast_in_dim %weight_decay, dims = [] : (tensor<f32>) -> tensor<2x2xf32>
    %_0.weight.update.mul_8 = stablehlo.multiply %_0.weight, %_0.weight.update.bcast_7 : tensor<2x2xf32>
    %_0.weight.update.add_9 = stablehlo.add %_0.weight.grad, %_0.weight.update.mul_8 : tensor<2x2xf32>
    %_0.weight.update.bcast_10 = stablehlo.broadcast_in_dim %lr, dims = [] : (tensor<f32>) -> tensor<2x2xf32>
    %_0.weight.update.mul_11 = stablehlo.multiply %_0.weight.update.add_9, %_0.weight.update.bcast_10 : tensor<2x2xf32>
    %_0.weight.next = stablehlo.subtract %_0.weight, %_0.weight.update.mul_11 : tensor<2x2xf32>
    return %loss,
      %correct,
      %grad_norm,
      %grad_max,
      %_0.weight.next,
      %step.next
    : tensor<f32>,
      tensor<i32>,
      tensor<f32>,
      tensor<f32>,
      tensor<2x2xf32>,
      tensor<i32>
  }
}
