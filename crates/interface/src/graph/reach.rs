//! Which roots reach which nodes of a graph with cycles.

pub(super) struct Reached {
    /// For each target, its list. All in one cycle share one.
    pub list_of: Vec<usize>,
    /// Indexes of roots, in order.
    pub lists: Vec<Vec<usize>>,
}

/// `None` if the lists would hold more than `most` roots in all.
///
/// Only what lies above a target is walked. Each cycle becomes one node, and one pass in
/// topological order then serves 64 roots.
pub(super) fn reaching(
    nodes: usize,
    edges: impl Iterator<Item = (usize, usize)>,
    roots: &[usize],
    targets: &[usize],
    most: usize,
) -> Option<Reached> {
    let mut parents = vec![Vec::new(); nodes];
    edges.for_each(|(from, to)| parents[to].push(from));
    let finished = finish_order(&parents, targets);
    let mut children = vec![Vec::new(); nodes];
    for &node in &finished {
        parents[node].iter().for_each(|it| children[*it].push(node));
    }

    // Kosaraju's second pass. A component's number is lower than those of all above it.
    let mut component = vec![None; nodes];
    let mut count = 0;
    for &start in finished.iter().rev() {
        let mut stack = vec![start];
        count += usize::from(component[start].is_none());
        while let Some(node) = stack.pop() {
            if component[node].is_none() {
                component[node] = Some(count - 1);
                stack.extend(&children[node]);
            }
        }
    }
    let mut links = Vec::new();
    for &node in &finished {
        let link = |child: &usize| component[node].zip(component[*child]);
        links.extend(children[node].iter().filter_map(link));
    }
    links.sort_unstable_by(|a, b| b.cmp(a));

    let live = roots.iter().enumerate();
    let live = Vec::from_iter(live.filter_map(|(index, it)| Some((index, component[*it]?))));
    let mut wanted = Vec::from_iter(targets.iter().map(|it| component[*it]));
    wanted.sort_unstable();
    wanted.dedup();
    let (mut lists, mut left) = (vec![Vec::new(); wanted.len()], most);
    for batch in live.chunks(u64::BITS as usize) {
        let mut bits = vec![0_u64; count];
        for (bit, (_, root)) in batch.iter().enumerate() {
            bits[*root] |= 1 << bit;
        }
        links.iter().for_each(|(from, to)| bits[*to] |= bits[*from]);
        for (component, found) in wanted.iter().zip(&mut lists) {
            let mut rest = component.map_or(0, |it| bits[it]);
            left = left.checked_sub(rest.count_ones() as usize)?;
            while rest != 0 {
                found.push(batch[rest.trailing_zeros() as usize].0);
                rest &= rest - 1;
            }
        }
    }
    let list_of = |target: &usize| wanted.partition_point(|it| *it < component[*target]);
    Some(Reached {
        list_of: targets.iter().map(list_of).collect(),
        lists,
    })
}

/// Depth first, with a stack of its own, since a chain of shapes may be of any length.
fn finish_order(next: &[Vec<usize>], starts: &[usize]) -> Vec<usize> {
    let (mut order, mut is_seen) = (Vec::new(), vec![false; next.len()]);
    let mut stack = Vec::from_iter(starts.iter().map(|it| (*it, false)));
    while let Some((node, is_finished)) = stack.pop() {
        if is_finished {
            order.push(node);
        } else if !std::mem::replace(&mut is_seen[node], true) {
            stack.push((node, true));
            stack.extend(next[node].iter().map(|it| (*it, false)));
        }
    }
    order
}
