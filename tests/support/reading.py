from djx_core.datasets.sampling import sample_of


def read_whole(dataset):
    """Every record, bad row and notice, through the chunks that a run reads."""
    return sample_of(dataset.chunks())
