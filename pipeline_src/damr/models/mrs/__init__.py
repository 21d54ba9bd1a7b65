"""EDS and DMRS from the `anchored` network.

The two formalisms have the same nodes, and differ in their edges. So an edge's label holds its
roles in both, and one training gives both parsers.

- A word's tag is the part of speech of its own node, or that node's abstract predicate. The lemma
  and sense are then chosen among candidates.
- Its category is the quantifier of that node, if the same word gives it, as `udef_q` for "dogs".
- It hosts any other nodes, such as `compound`. Each node's span is found last.
- A node's marks are its sort and properties.

Neither of these raised EDM on dev by more than noise: half an epoch with the adapters unfrozen, and
other thresholds for nodes and edges.
"""
