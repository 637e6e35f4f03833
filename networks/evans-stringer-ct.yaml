# Evans and Stringer's (2012) two spiking layers. The feed-forward synapses fade quickly, so they keep no memory of the
# last view. Keys that are left out are as in evans-stringer-trace.yaml.
feed-forward: {weight-ns: 4, tau-ms: 2}
inhibitory-to-excitatory: {weight-ns: 1}
