//! Dying states, as Generations and Larger than Life have them, on planes of bits.

use std::ops::{BitAnd, BitOr, BitXor};

/// Replaces some cells' states with the next. `lives` says which of the dead and live ones are alive next. Any other
/// cell that is not dead counts up, and is dead when it reaches `states`. `none` has no bit set, and `all` has every one.
#[inline(always)]
pub fn age<B>(planes: &mut [B], lives: B, states: u16, [none, all]: [B; 2])
where
    B: Copy + BitAnd<Output = B> + BitOr<Output = B> + BitXor<Output = B>,
{
    let mut dying = none;
    for &plane in &planes[1..] {
        dying = dying | plane;
    }
    let lives = lives & (dying ^ all);
    let (mut carry, mut has_time_left) = (dying | planes[0] & (lives ^ all), none);
    for (bit, plane) in planes.iter_mut().enumerate() {
        (*plane, carry) = (*plane ^ carry, *plane & carry);
        has_time_left = has_time_left | *plane ^ if states >> bit & 1 == 1 { all } else { none };
    }
    for plane in planes.iter_mut() {
        *plane = *plane & has_time_left;
    }
    planes[0] = planes[0] | lives;
}
