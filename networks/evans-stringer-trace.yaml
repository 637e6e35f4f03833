# Evans and Stringer's (2012) two spiking layers. The feed-forward synapses fade slowly, so they keep a memory, or
# trace, of the last view.
excitatory: {cells: 400, capacitance-pf: 500, leak-ns: 25, rest-mv: -74, reset-mv: -57, threshold-mv: -53, refractory-ms: 2}
inhibitory: {cells: 100, capacitance-pf: 214, leak-ns: 18, rest-mv: -82, reset-mv: -58, threshold-mv: -53, refractory-ms: 2}
feed-forward: {weight-ns: 1.25, tau-ms: 150, reversal-mv: 0}
excitatory-to-inhibitory: {weight-ns: 5, tau-ms: 2, reversal-mv: 0}
inhibitory-to-inhibitory: {weight-ns: 5, tau-ms: 5, reversal-mv: -70}
inhibitory-to-excitatory: {weight-ns: 2, tau-ms: 5, reversal-mv: -70}
stdp: {rate: 0.1, pre-tau-ms: 15, post-tau-ms: 25, pre-jump: 0.5, post-jump: 0.5}
