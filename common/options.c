/* options.c - the shared command line, read with getopt_long.
 * The shared options are described just as a program's own are, so one list gives both getopt's
 * table and the text of --help. */
#include "common/options.h"

#include "common/automaton.h"
#include "common/limits.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#ifndef __wasi__
#include <signal.h>
#endif

enum { MOST_OPTIONS = 32, FIRST_OPTION_CODE = 256, VIEW_COUNT = VIEW_AST + 1 };

typedef struct {
    Option all[MOST_OPTIONS];
    int count;
    const char *views[VIEW_COUNT], *stages, *stage, *help, *version; /* what was given */
} CommandLine;

static const Option VIEW_OPTIONS[VIEW_COUNT] = {
    [VIEW_TOKENS] = {"tokens", "[=text|json]", "list the tokens that the scanner finds", NULL},
    [VIEW_TRACE] = {"trace", "[=text|json]", "show each shift and reduce of the parser", NULL},
    [VIEW_CST] = {"cst", "[=tree|json|dot]", "show the concrete syntax tree", NULL},
    [VIEW_AST] = {"ast", "[=tree|parens|ocaml|json|dot]", "show the abstract syntax tree", NULL},
};

static const struct {
    const char *name;
    Format format;
} FORMATS[] = {{"", FORMAT_TEXT},         {"text", FORMAT_TEXT},   {"tree", FORMAT_TEXT},
               {"parens", FORMAT_PARENS}, {"ocaml", FORMAT_OCAML}, {"json", FORMAT_JSON},
               {"dot", FORMAT_DOT}};

_Noreturn void options_refuse(const Program *program, const char *format, ...) {
    fprintf(stderr, "%s: error: ", program->name);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nhint: `%s --help` lists the options\n", program->name);
    exit(EXIT_ERROR);
}

static void offer(CommandLine *line, Option option, const char **value) {
    option.value = value;
    if (line->count < MOST_OPTIONS) line->all[line->count++] = option;
}

static void offer_all(CommandLine *line, const Program *program) {
    for (const Option *own = program->options; own && own->name; own++)
        offer(line, *own, own->value);
    for (int view = VIEW_TOKENS; view < VIEW_COUNT; view++)
        if (view != VIEW_AST || !program->has_no_ast)
            offer(line, VIEW_OPTIONS[view], &line->views[view]);
    if (program->stages) {
        offer(line, (Option){"stages", .help = "list the book's stages, with their conflicts"},
              &line->stages);
        offer(line, (Option){"stage", " NAME", .help = "parse with that stage's grammar"},
              &line->stage);
    }
    offer(line, (Option){"help", .help = "show this text"}, &line->help);
    offer(line, (Option){"version", .help = "show the version"}, &line->version);
}

static void read_options(CommandLine *line, const Program *program, int argc, char **argv) {
    struct option table[MOST_OPTIONS + 1] = {{0}};
    for (int i = 0; i < line->count; i++) {
        const char *argument = line->all[i].argument;
        int need = !argument          ? no_argument
                   : *argument == '[' ? optional_argument
                                      : required_argument;
        table[i] = (struct option){line->all[i].name, need, NULL, FIRST_OPTION_CODE + i};
    }
    /* `+` stops at the first word that is no option, and `:` leaves the complaining to us. */
    const char *letters = program->takes_arguments ? "+:h" : ":h";
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, letters, table, NULL)) != -1;) {
        if (code >= FIRST_OPTION_CODE)
            *line->all[code - FIRST_OPTION_CODE].value = optarg ? optarg : "";
        else if (code == 'h')
            line->help = "";
        else if (optopt >= FIRST_OPTION_CODE)
            options_refuse(program, "--%s %s", line->all[optopt - FIRST_OPTION_CODE].name,
                           code == ':' ? "needs a value" : "takes no value");
        else if (optopt != 0)
            options_refuse(program, "there is no option -%c", optopt);
        else
            options_refuse(program, "there is no option %s", argv[optind - 1]);
    }
}

static void print_help(const CommandLine *line, const Program *program) {
    enum { OPTION_COLUMNS = 24 };
    printf("usage: %s [OPTIONS] [FILE%s]\n\n%s\n\n", program->name,
           program->takes_arguments ? " [ARGUMENTS]" : "", program->summary);
    for (const Option *option = line->all; option < line->all + line->count; option++) {
        int used = printf("  --%s%s", option->name, option->argument ? option->argument : "");
        if (used >= OPTION_COLUMNS) {
            putchar('\n');
            used = 0;
        }
        printf("%*s%s\n", OPTION_COLUMNS - used, "", option->help);
    }
    puts("\nWith no FILE, or with -, it reads standard input.\n"
         "The exit status is 0, or 2 after any error.");
}

static FrontEnd stage_front_end(const Program *program, const Stage *stage) {
    FrontEnd front_end = program->stage_front_end ? *program->stage_front_end : *program->front_end;
    if (stage->parser.run) front_end.parser = stage->parser;
    return front_end;
}

static void print_stages(const Program *program) {
    const Stage *stages = program->stages;
    int width = 0;
    for (const Stage *stage = stages; stage->name; stage++)
        if ((int)strlen(stage->name) > width) width = (int)strlen(stage->name);
    for (const Stage *stage = stages; stage->name; stage++) {
        const Automaton *automaton = stage_front_end(program, stage).parser.automaton;
        printf("%-*s  %3d  %2d  %s\n", width, stage->name, automaton->shift_reduce,
               automaton->reduce_reduce, stage->section);
    }
}

static const Stage *find_stage(const Program *program, const char *name) {
    for (const Stage *stage = program->stages; stage->name; stage++)
        if (strcmp(stage->name, name) == 0) return stage;
    fprintf(stderr, "%s: error: there is no stage `%s`\nhint: `%s --stages` lists them\n",
            program->name, name, program->name);
    exit(EXIT_ERROR);
}

/* A view has the formats that its line of --help names. */
static Format find_format(const Program *program, const Option *view, const char *name) {
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++)
        if (strcmp(FORMATS[i].name, name) == 0 && strstr(view->argument, name))
            return FORMATS[i].format;
    options_refuse(program, "--%s has no format `%s`; it is --%s%s", view->name, name, view->name,
                   view->argument);
}

static View find_view(const CommandLine *line, const Program *program) {
    View view = {VIEW_NONE, FORMAT_TEXT};
    for (int kind = VIEW_TOKENS; kind < VIEW_COUNT; kind++) {
        if (!line->views[kind]) continue;
        if (view.kind != VIEW_NONE)
            options_refuse(program, "--%s and --%s cannot be shown together",
                           VIEW_OPTIONS[view.kind].name, VIEW_OPTIONS[kind].name);
        view = (View){(ViewKind)kind, find_format(program, &VIEW_OPTIONS[kind], line->views[kind])};
    }
    return view;
}

Options options_parse(const Program *program, int argc, char **argv) {
#ifndef __wasi__
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
#endif
    CommandLine line = {0};
    offer_all(&line, program);
    read_options(&line, program, argc, argv);

    if (line.help)
        print_help(&line, program);
    else if (line.version)
        printf("%s %s\n", program->name, VERSION);
    else if (line.stages && program->stages)
        print_stages(program);
    if (line.help || line.version || line.stages) exit(program_exit_status(program, true));

    Options options = {*program->front_end, .view = find_view(&line, program), .path = argv[optind],
                       .argument_count = argc - optind, .arguments = argv + optind};
    if (options.argument_count > 1 && !program->takes_arguments)
        options_refuse(program, "it reads one file, but `%s` follows `%s`", argv[optind + 1],
                       argv[optind]);
    if (line.stage && program->stages) {
        options.stage = find_stage(program, line.stage);
        options.front_end = stage_front_end(program, options.stage);
    }
    return options;
}

int program_exit_status(const Program *program, bool succeeded) {
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout)) return succeeded ? EXIT_SUCCESS : EXIT_ERROR;
    fprintf(stderr, "%s: error: cannot write the output: %s\n", program->name,
            errno ? strerror(errno) : "the pipe is closed or the disk is full");
    return EXIT_ERROR;
}

bool options_run(const Options *options, const Source *source, void (*run)(Parse *parse)) {
    Arena arena = {0};
    Diag diag = {.out = stderr};
    Parse parse = {.source = source, .arena = &arena, .diag = &diag};
    bool parsed = options->view.kind != VIEW_NONE
                      ? view_show(stdout, options->view, &options->front_end, &parse)
                      : front_end_parse(&options->front_end, &parse) != NULL;
    if (parsed && options->view.kind == VIEW_NONE && run) run(&parse);
    arena_free(&arena);
    return parsed && diag.errors == 0;
}

bool options_run_file(const Options *options, void (*run)(Parse *parse)) {
    Arena arena = {0};
    const Source *source = source_load(&arena, options->path, stderr);
    bool succeeded = source && options_run(options, source, run);
    arena_free(&arena);
    return succeeded;
}

int program_main(const Program *program, int argc, char **argv, void (*run)(Parse *parse)) {
    Options options = options_parse(program, argc, argv);
    return program_exit_status(program, options_run_file(&options, run));
}
