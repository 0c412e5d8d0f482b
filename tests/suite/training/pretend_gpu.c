// The CPU plugin, calling itself CUDA's. It reports on standard error what a GPU's plugin would be told.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#include "pjrt_c_api.h"

static const PJRT_Api* cpu;
static PJRT_Api api;

static PJRT_Error* create(PJRT_Client_Create_Args* args) {
  for (size_t index = 0; index < args->num_options; index++) {
    const PJRT_NamedValue* option = &args->create_options[index];
    fprintf(stderr, "%.*s is ", (int)option->name_size, option->name);
    if (option->type == PJRT_NamedValue_kFloat) fprintf(stderr, "%g\n", option->float_value);
    if (option->type == PJRT_NamedValue_kBool) fprintf(stderr, "%s\n", option->bool_value ? "on" : "off");
  }
  args->num_options = 0;
  return cpu->PJRT_Client_Create(args);
}

static PJRT_Error* platform_name(PJRT_Client_PlatformName_Args* args) {
  args->platform_name = "cuda";
  args->platform_name_size = 4;
  return NULL;
}

// XLA itself then refuses a flag of an unknown name or a wrong type.
static PJRT_Error* compile(PJRT_Client_Compile_Args* args) {
  const char flag[] = "xla_gpu_deterministic_ops";
  const int has_flag = memmem(args->compile_options, args->compile_options_size, flag, strlen(flag)) != NULL;
  fprintf(stderr, "determinism is %s\n", has_flag ? "on" : "off");
  return cpu->PJRT_Client_Compile(args);
}

const PJRT_Api* GetPjrtApi(void) {
  const PJRT_Api* (*get)(void) = dlsym(dlopen(CPU_PLUGIN, RTLD_NOW), "GetPjrtApi");
  cpu = get();
  api = *cpu;
  api.PJRT_Client_Create = create;
  api.PJRT_Client_PlatformName = platform_name;
  api.PJRT_Client_Compile = compile;
  return &api;
}
