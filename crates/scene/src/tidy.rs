//! A tidy top-down drawing of a tree (Reingold and Tilford, 1981).

/// The leftmost and the rightmost column of each level of a subtree, measured from its root.
type Contour = Vec<[f64; 2]>;

/// Sets subtrees side by side, as close as they can be. Returns each one's shift, and their contour together.
fn side_by_side(subtrees: impl Iterator<Item = Contour>) -> (Vec<f64>, Contour) {
    let (mut shifts, mut all) = (Vec::new(), Contour::new());
    for subtree in subtrees {
        let shift = all
            .iter()
            .zip(&subtree)
            .map(|(left, right)| left[1] + 1.0 - right[0])
            .fold(0.0, f64::max);
        for (level, [left, right]) in subtree.into_iter().enumerate() {
            match all.get_mut(level) {
                Some(known) => known[1] = right + shift,
                None => all.push([left + shift, right + shift]),
            }
        }
        shifts.push(shift);
    }
    (shifts, all)
}

/// The column of each node, from 0. Nodes of one level are at least 1 apart, and a parent stands
/// midway between its first and its last child.
///
/// Each parent comes before its children, and siblings are in order. The time is at most the
/// number of nodes times the number of levels.
pub fn tidy_columns(parents: &[Option<usize>]) -> Vec<f64> {
    // The roots share one more parent, which is not drawn.
    let top = parents.len();
    let mut children = vec![Vec::new(); top + 1];
    (0..).zip(parents).for_each(|(node, parent)| children[parent.unwrap_or(top)].push(node));
    let (mut contours, mut columns) = (vec![Contour::new(); top + 1], vec![0.0; top + 1]);
    for node in (0..top).rev().chain([top]) {
        let subtrees =
            children[node].iter().map(|&child: &usize| std::mem::take(&mut contours[child]));
        let (shifts, below) = side_by_side(subtrees);
        let middle = shifts.last().map_or(0.0, |last| last / 2.0);
        children[node]
            .iter()
            .zip(shifts)
            .for_each(|(&child, shift)| columns[child] = shift - middle);
        let below = below.into_iter().map(|level| level.map(|column| column - middle));
        contours[node] = [[0.0; 2]].into_iter().chain(below).collect();
    }
    columns[top] = -contours[top].iter().map(|level| level[0]).fold(0.0, f64::min);
    (0..top).for_each(|node| columns[node] += columns[parents[node].unwrap_or(top)]);
    columns.truncate(top);
    columns
}
