/* An addon whose one function, mark(bytes, isSecret), tells Valgrind which bytes to watch. */
#include <node_api.h>
#include <valgrind/memcheck.h>

static napi_value mark(napi_env env, napi_callback_info info) {
  napi_value args[2];
  size_t count = 2, size = 0;
  void *data = NULL;
  bool is_secret = false;
  napi_get_cb_info(env, info, &count, args, NULL, NULL);
  napi_get_typedarray_info(env, args[0], NULL, &size, &data, NULL, NULL);
  napi_get_value_bool(env, args[1], &is_secret);
  (void)(is_secret ? VALGRIND_MAKE_MEM_UNDEFINED(data, size) : VALGRIND_MAKE_MEM_DEFINED(data, size));
  return NULL;
}

NAPI_MODULE_INIT() {
  napi_create_function(env, "mark", NAPI_AUTO_LENGTH, mark, NULL, &exports);
  return exports;
}
