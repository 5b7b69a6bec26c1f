//! Edges keep clear of nodes and of each other, and costs of everything.

use wayfront_view::routing::{EdgeEnds, Rect, edge_lines, place_costs};

const EM: f64 = 14.0;

fn row_of_three() -> Vec<Rect> {
    [0.0, 200.0, 400.0].map(|x| Rect::new([x, 0.0], [40.0, 40.0])).to_vec()
}

fn lines(nodes: &[Rect], ends: &[[usize; 2]]) -> Vec<Vec<[f64; 2]>> {
    let edges: Vec<_> = ends.iter().map(|&ends| EdgeEnds::new(ends, Vec::new())).collect();
    edge_lines(nodes, &edges, EM, true)
}

#[test]
fn an_edge_runs_from_rim_to_rim_and_round_a_node_in_its_way() {
    let nodes = row_of_three();
    let lines = lines(&nodes, &[[0, 1], [0, 2]]);
    assert_eq!(lines[0], [[20.0, 0.0], [180.0, 0.0]]);
    assert!(!nodes[1].is_crossed_by(&lines[1]));
}

#[test]
fn opposite_edges_bow_apart_and_a_loop_faces_away() {
    let lines = lines(&row_of_three(), &[[0, 1], [1, 0], [0, 0]]);
    let [there, back] = [0, 1].map(|edge| lines[edge][lines[edge].len() / 2][1]);
    assert!(there * back < 0.0 && (there - back).abs() > 2.0 * EM);
    assert!(lines[2].iter().all(|&[x, _]| x <= -20.0));
}

#[test]
fn the_costs_of_crossing_edges_cover_nothing() {
    let corners = [[0.0, 0.0], [200.0, 200.0], [0.0, 200.0], [200.0, 0.0]];
    let nodes = corners.map(|at| Rect::new(at, [40.0, 40.0]));
    let lines = lines(&nodes, &[[0, 1], [2, 3]]);
    let costs = place_costs(&lines, &[[24.0, 17.0]; 2], nodes.to_vec(), true);
    let [one, other] = [0, 1].map(|edge| costs[edge].unwrap());
    assert!(
        !one.overlaps(other) && !one.is_crossed_by(&lines[1]) && !other.is_crossed_by(&lines[0])
    );
    assert!(nodes.iter().all(|node| !node.overlaps(one) && !node.overlaps(other)));
    let all = Rect::new([100.0; 2], [400.0; 2]);
    assert_eq!(place_costs(&lines, &[[24.0, 17.0]; 2], vec![all], false), [None, None]);
}

/// The edges 0→4 and 6→2 of Sedgewick's tinyEWD, as they lie in a hall.
#[test]
fn a_cost_is_never_nearer_to_a_crossing_edge_than_to_its_own() {
    let places = [[637.0, 343.0], [402.0, 343.0], [516.0, 227.0], [535.0, 484.0]];
    let nodes = places.map(|at| Rect::new(at, [148.0, 68.0]));
    for ends in [[[0, 1], [2, 3]], [[2, 3], [0, 1]]] {
        let lines = lines(&nodes, &ends);
        let costs = place_costs(&lines, &[[44.0, 22.0]; 2], nodes.to_vec(), true);
        for edge in 0..2 {
            let [x, y] = costs[edge].unwrap().centre;
            let away = |line: &[[f64; 2]]| {
                let [[x0, y0], [x1, y1]] = [line[0], line[1]];
                ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)).abs() / (x1 - x0).hypot(y1 - y0)
            };
            assert!(away(&lines[edge]) < away(&lines[1 - edge]), "{ends:?}: edge {edge}");
        }
    }
}
