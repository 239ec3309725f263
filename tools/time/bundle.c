// A job as a folder: its program, bundle.json, the launch file with its data, and the builds.
#include "time/job.h"

#include <dirent.h>
#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define MANIFEST "bundle.json"
#define LAUNCH "launch.json"
#define OPTIONS "earlier-options"
enum { BUNDLE_VERSION = 1 };

static const char *path_in(Job *job, const char *folder, const char *name) {
  return arena_format(&job->arena, "%s/%s", folder, name);
}

// The input is number 0.
static const char *build_path(Job *job, const char *folder, int number) {
  return arena_format(&job->arena, "%s/build-%d", folder, number);
}

static const char *data_name(Job *job, int number) { return arena_format(&job->arena, "data-%d", number); }

void prepare_bundle(Job *job, const char *folder) {
  const char *problem = make_folders(&job->arena, folder);
  if (problem) fail("%s", problem);
  DIR *listing = opendir(folder);
  if (!listing) fail("cannot write a bundle to %s: %s", folder, strerror(errno));
  int entries = 0;
  while (readdir(listing)) entries++;
  closedir(listing);
  // The program is written first, so a bundle that was cut short has it too.
  bool is_bundle = access(path_in(job, folder, BUNDLE_PROGRAM), F_OK) == 0;
  if (entries > 2 && !is_bundle) fail("%s holds other files than a bundle; name a new folder", folder);
}

// Only a buffer has the key "file", or a comment.
static void rename_data_files(Job *job, json_t *value) {
  const char *name = json_string_value(json_object_get(value, "file"));
  for (int i = 0; name && i < job->file->data_files.count; i++)
    if (strcmp(name, job->file->data_files.at[i].name) == 0) {
      json_object_set_new(value, "file", json_string(data_name(job, i)));
      break;
    }
  for (size_t i = 0; i < json_array_size(value); i++) rename_data_files(job, json_array_get(value, i));
  for (void *entry = json_object_iter(value); entry; entry = json_object_iter_next(value, entry))
    rename_data_files(job, json_object_iter_value(entry));
}

// Consumes `root`.
static void write_json(Job *job, const char *path, json_t *root) {
  char *text = json_dumps(root, JSON_INDENT(1));
  if (!text) fail("cannot write %s: out of memory, or a name is not UTF-8", path);
  write_output(&job->arena, path, text, strlen(text));
  free(text);
  json_decref(root);
}

static json_t *manifest_of(const Job *job) {
  json_t *switches = json_array(), *sets = json_array(), *notes = json_array();
  EACH (each, job->switches) json_array_append_new(switches, json_pack("[ss]", each->kernel, each->word));
  EACH (build, job->builds) json_array_append_new(sets, json_string((*build)->set));
  EACH (note, job->notes) json_array_append_new(notes, json_string(*note));
  return json_pack("{sisssisbsososo}", "version", BUNDLE_VERSION, "arch", job->arch, "max_registers",
                   job->max_registers, "uses_heap", job->uses_heap, "notes", notes, "switches", switches,
                   "builds", sets);
}

void write_bundle(Job *job, const char *folder, const char *program, size_t program_bytes) {
  Arena *arena = &job->arena;
  const LaunchFile *file = job->file;
  // The manifest goes first and comes back last, so a bundle that has one is whole.
  const char *manifest = path_in(job, folder, MANIFEST), *program_path = path_in(job, folder, BUNDLE_PROGRAM);
  unlink(manifest);
  write_output(arena, program_path, program, program_bytes);
  struct stat written;
  if (stat(program_path, &written) || chmod(program_path, written.st_mode | (written.st_mode & 0444) >> 2))
    fail("cannot make %s executable: %s", program_path, strerror(errno));

  for (int i = 0; i <= job->builds.count; i++) {
    const Build *build = i ? job->builds.at[i - 1] : &job->input;
    write_output(arena, build_path(job, folder, i), build->image, build->bytes);
  }
  for (int i = 0; i < file->data_files.count; i++)
    write_output(arena, path_in(job, folder, data_name(job, i)), file->data_files.at[i].bytes,
                 file->data_files.at[i].size);
  // What is left of an earlier, larger bundle.
  for (int i = job->builds.count + 1; unlink(build_path(job, folder, i)) == 0;) i++;
  for (int i = file->data_files.count; unlink(path_in(job, folder, data_name(job, i))) == 0;) i++;

  write_output(arena, path_in(job, folder, OPTIONS), job->options_text, strlen(job->options_text));
  json_t *launch = json_loads(file->text, 0, NULL);
  rename_data_files(job, launch);
  write_json(job, path_in(job, folder, LAUNCH), launch);
  write_json(job, manifest, manifest_of(job));
}

static const char *read_part(Job *job, const char *path, size_t *size) {
  const char *bytes = load_file(&job->arena, path, size);
  if (!bytes) fail("cannot read %s: %s", path, strerror(errno));
  return bytes;
}

static Build read_build(Job *job, const char *folder, int number, const char *set) {
  Build build = {.set = set};
  build.image = read_part(job, build_path(job, folder, number), &build.bytes);
  return build;
}

static const char *text_of(Job *job, const json_t *value) {
  return arena_format(&job->arena, "%s", json_is_string(value) ? json_string_value(value) : "");
}

void read_bundle(Job *job, const char *folder) {
  Arena *arena = &job->arena;
  const char *path = path_in(job, folder, MANIFEST);
  json_error_t error;
  json_t *root = json_load_file(path, 0, &error), *arch, *notes, *switches, *sets;
  int version = 0, uses_heap = 0;
  if (!root || json_unpack_ex(root, &error, 0, "{sisosisbsososo}", "version", &version, "arch", &arch,
                              "max_registers", &job->max_registers, "uses_heap", &uses_heap, "notes", &notes,
                              "switches", &switches, "builds", &sets))
    fail("%s is no whole bundle from shadowopt time --bundle: %s", folder, error.text);
  if (version != BUNDLE_VERSION)
    fail("%s has version %d, and this program reads %d", path, version, BUNDLE_VERSION);
  job->arch = text_of(job, arch);
  job->uses_heap = uses_heap;
  for (size_t i = 0; i < json_array_size(notes); i++)
    PUSH(arena, job->notes, text_of(job, json_array_get(notes, i)));
  for (size_t i = 0; i < json_array_size(switches); i++) {
    const json_t *pair = json_array_get(switches, i);
    PUSH(arena, job->switches,
         (Switch){text_of(job, json_array_get(pair, 0)), text_of(job, json_array_get(pair, 1))});
  }
  job->input = read_build(job, folder, 0, NULL);
  for (int i = 0; i < (int)json_array_size(sets); i++) {
    Build build = read_build(job, folder, i + 1, text_of(job, json_array_get(sets, i)));
    if ((int)strlen(build.set) != job->switches.count)
      fail("%s: build %d does not fit the switches", path, i + 1);
    PUSH(arena, job->builds, arena_copy(arena, &build, sizeof build));
  }
  if (!job->builds.count) fail("%s lists no build", path);
  json_decref(root);
  job->options_text = read_part(job, path_in(job, folder, OPTIONS), &(size_t){0});
  read_launches(job, path_in(job, folder, LAUNCH));
}
