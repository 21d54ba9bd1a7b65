rule page:
    input:
        [],
