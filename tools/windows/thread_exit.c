/* As a thread ends, GCC for mingw-w64 frees its thread_local objects and only then runs their
 * destructors. Each of the two steps hangs on a pthread key, made at its first use, and keys are
 * served in the order of their making. So this makes the destructors' key before anything else runs. */
int __cxa_thread_atexit(void (*destructor)(void*), void* object, void* library);

static void do_nothing(void* object) { (void)object; }

__attribute__((constructor(101))) static void put_destructors_first(void) {
  __cxa_thread_atexit(do_nothing, 0, 0);
}
