//! Has the C library give freed memory back to the system.

/// A block of this many bytes or more gets pages of its own. It is where glibc's own limit starts.
const LARGE_BLOCK_BYTES: i32 = 128 * 1024;

/// Left alone, glibc raises its limit once an image is freed, and then keeps all the memory that a level was loaded in.
pub fn return_large_blocks() {
    // SAFETY: it only sets a number in the allocator, under the allocator's own lock.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES) };
}

/// Gives back the pages that freed small blocks have left empty, such as those of a map's XML.
pub fn return_free_pages() {
    // SAFETY: it touches only free memory, under the allocator's own lock.
    unsafe { libc::malloc_trim(0) };
}
