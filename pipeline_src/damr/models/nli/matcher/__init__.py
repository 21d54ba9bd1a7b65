"""The matcher: it aligns the nodes of two DAMRs, and compares each with its counterpart.

1. Reading. A frozen encoder reads the premise and the hypothesis as one text. It gives each word a
   vector, and each two words across the pair their likeness.
2. Nodes. Every word is one, and so is each likely node that has no word. A node adds its attributes
   to its vector, and hears from its neighbours: along the relations, and from the next words.
3. Alignment. Each node spreads its attention over the other sentence's nodes, or over none.
4. Comparison. A node is set against its counterpart, and its relations against the counterpart's:
   does that have the same one, another role, or the reverse? It then hears its neighbours again.
5. Classifier. One layer over both sentences' pooled comparisons, and their pooled nodes.

Without the graph it is the same network, but the nodes are only the words, joined in their order.
For its vector, a sentence is read alone, and both its words and its nodes of step 2 are pooled.
"""
