//! What the benchmarks share.

/// A square of random cells, half of them alive, as RLE.
pub fn soup(side: usize, rule: &str) -> String {
    let mut random = fastrand::Rng::with_seed(1970);
    let mut text = format!("x = {side}, y = {side}, rule = {rule}\n");
    for _ in 0..side {
        let row: Vec<char> = (0..side).map(|_| if random.bool() { 'o' } else { 'b' }).collect();
        for run in row.chunk_by(|a, b| a == b) {
            text += &if run.len() > 1 { format!("{}{}", run.len(), run[0]) } else { run[0].into() };
        }
        text += "$\n";
    }
    text + "!\n"
}

/// Two streams of gliders at uneven distances, side by side and going opposite ways, as RLE.
#[allow(dead_code, reason = "not every benchmark has streams")]
pub fn opposed_streams(gliders: usize) -> String {
    const GLIDER: [[i64; 2]; 5] = [[1, 0], [2, 1], [0, 2], [1, 2], [2, 2]];
    let (mut random, mut cells) = (fastrand::Rng::with_seed(1970), Vec::new());
    for (direction, lane) in [(1, 2), (-1, 80)] {
        let mut along = 0;
        for _ in 0..gliders {
            along += random.i64(12..70);
            cells.extend(GLIDER.map(|[x, y]| [along + direction * y, along + lane + direction * x]));
        }
    }
    cells.sort_unstable();
    let (mut text, mut at) = (String::from("x = 0, y = 0, rule = B3/S23\n"), [0, 0]);
    let run = |length: i64, letter: char| if length > 0 { format!("{length}{letter}") } else { String::new() };
    for [y, x] in cells {
        text += &(run(y - at[0], '$') + &run(if y > at[0] { x } else { x - at[1] }, 'b') + "o\n");
        at = [y, x + 1];
    }
    text + "!\n"
}
