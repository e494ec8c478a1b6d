// AddressSanitizer's defaults in every binary and test of a sanitized build.

// The prebuilt Abseil never unpoisons a hash slot that its headers poisoned, and Unicorn's buffers
// make a search for leaks take seconds.
extern "C" const char* __asan_default_options() {
  return "allow_user_poisoning=0:detect_leaks=0:quarantine_size_mb=16";
}
