//! A map as a sorted list. The standard library's trees would add a tenth to the download, and these stay small.

#[derive(Clone)]
pub(super) struct SortedMap<K, V>(pub Vec<(K, V)>);

impl<K, V> Default for SortedMap<K, V> {
    fn default() -> Self {
        SortedMap(Vec::new())
    }
}

impl<K: Ord, V> SortedMap<K, V> {
    pub fn get(&self, key: &K) -> Option<&V> {
        self.0.binary_search_by(|(other, _)| other.cmp(key)).ok().map(|at| &self.0[at].1)
    }

    /// The key's value, which becomes `first` if it has none yet.
    pub fn or_insert(&mut self, key: K, first: V) -> &mut V {
        let at = self.0.partition_point(|(other, _)| *other < key);
        if self.0.get(at).is_none_or(|(other, _)| *other != key) {
            self.0.insert(at, (key, first));
        }
        &mut self.0[at].1
    }
}
