"""One run at a time in a folder: a second would rewrite the stages under the first."""

from filelock import BaseFileLock, FileLock, Timeout

from damr.errors import InputError


def lock_folder() -> BaseFileLock:
    """Held while the result is referenced. It ends with its process, so a kill leaves none."""
    lock = FileLock(".dvc/tmp/damr.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError("another run is using this folder: wait for it, or stop it") from None
    return lock
