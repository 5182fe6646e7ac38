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
