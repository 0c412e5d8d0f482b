//! Closed-form gradients, which need fewer passes than those of the ops that they stand for.

use super::Site;
use crate::ir::{Rule, Tensor, other_axes};

pub fn cotangent_of<'g>(rule: &Rule, position: usize, site: &Site<'_, 'g>) -> Option<Tensor<'g>> {
    let &Site { operands, result, cotangent } = site;
    let row = [result.last_axis()];
    match (rule, position) {
        (Rule::Stop, _) | (_, 0) => None,
        (Rule::Activation(activation), _) => Some(cotangent * activation.slope(operands[1])),
        (Rule::Normalize(axes), _) => normalize(axes, position, site),
        (Rule::Own(gradient), _) => Some(gradient.share(position - 1, &operands[1..], cotangent)),
        (Rule::Softmax, _) => Some(result * (cotangent - (cotangent * result).sum(&row).restored(result, &row))),
        (Rule::LogSoftmax, _) => Some(cotangent - result.exp() * cotangent.sum(&row).restored(result, &row)),
    }
}

fn normalize<'g>(axes: &[usize], position: usize, site: &Site<'_, 'g>) -> Option<Tensor<'g>> {
    let &[_, x, mean, inverse_deviation, scale, _] = site.operands else { return None };
    let cotangent = site.cotangent;
    let leading = other_axes(x.rank(), &[x.last_axis()]);
    let standard = x.standardized(mean, inverse_deviation, axes);
    let project = |direction: Tensor<'g>| {
        let along = (direction * standard).mean(axes).restored(x, axes);
        direction - direction.mean(axes).restored(x, axes) - standard * along
    };
    match position {
        // BatchNorm's scale is constant over the reduced axes, so these sums are also its gradients.
        1 if *axes == *leading => Some(project(cotangent) * (scale * inverse_deviation).per_channel(x)),
        1 => Some(project(cotangent * scale.per_channel(x)) * inverse_deviation.restored(x, axes)),
        4 => Some((cotangent * standard).sum(&leading)),
        5 => Some(cotangent.sum(&leading)),
        _ => None,
    }
}
