/* channels.c - reading and writing, on C's FILEs.
 * A channel's number is never given out again, so a closed channel stays closed. Closing a standard
 * channel leaves its FILE open, since the toplevel and the diagnostics share it. */
#include "minicaml/runtime/primitives/primitives.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static Channel *channel_of(Vm *vm, Value number) {
    return &vm_system(vm)->channels[value_int(number)];
}

/* Returns NULL, with errno set, if the channel is closed. */
static Channel *if_open(Vm *vm, Value number) {
    Channel *channel = channel_of(vm, number);
    if (channel->file) return channel;
    errno = EBADF;
    return NULL;
}

/* ---- Opening and closing ---- */

static bool make_room_for_channel(System *system) {
    if (system->channel_count < system->channel_capacity) return true;
    Channel *channels = realloc(system->channels, 2 * system->channel_capacity * sizeof *channels);
    if (!channels) return false;
    system->channels = channels;
    system->channel_capacity *= 2;
    return true;
}

static int open_flags(Value list) {
    /* The constructors of `open_flag`, in order. Binary and text files are alike. */
    static const int flags[] = {O_RDONLY, O_WRONLY, O_APPEND | O_WRONLY, O_CREAT, O_TRUNC, O_EXCL,
                                0,        0,        O_NONBLOCK};
    int all = 0;
    for (; !value_is_int(list); list = list_tail(list)) all |= flags[value_int(list_head(list))];
    return all & O_WRONLY ? all : all | O_RDONLY;
}

/* is_output flags permissions path */
static Value channel_open(Vm *vm, Value *args) {
    System *system = vm_system(vm);
    if (!make_room_for_channel(system)) return vm_raise(vm, EXCEPTION_OUT_OF_MEMORY, NULL);
    const char *path = value_bytes(args[3]);
    int flags = open_flags(args[1]);
    int descriptor = open(system_path(args[3]), flags, (mode_t)value_int(args[2]));
    if (descriptor < 0) return raise_errno(vm, path);
    FILE *file = fdopen(descriptor, flags & O_WRONLY ? "w" : "r");
    if (!file) {
        close(descriptor);
        return raise_errno(vm, path);
    }
    system->channels[system->channel_count] = (Channel){file, args[0] == VALUE_TRUE, 0};
    return value_of_int((int64_t)system->channel_count++);
}

/* channel. Flushing a closed channel does nothing. */
static Value channel_flush(Vm *vm, Value *args) {
    const Channel *channel = channel_of(vm, args[0]);
    if (channel->file && channel->is_output && fflush(channel->file) != 0)
        return raise_errno(vm, NULL);
    return VALUE_UNIT;
}

/* channel */
static Value channel_close(Vm *vm, Value *args) {
    Channel *channel = channel_of(vm, args[0]);
    Value result = channel_flush(vm, args);
    if (channel->file && value_int(args[0]) >= STANDARD_CHANNELS) fclose(channel->file);
    channel->file = NULL;
    return result;
}

/* unit */
static Value channel_count(Vm *vm, Value *args) {
    (void)args;
    return value_of_int((int64_t)vm_system(vm)->channel_count);
}

/* ---- Writing ---- */

static Value write_bytes(Vm *vm, Value number, const char *bytes, size_t count) {
    Channel *channel = if_open(vm, number);
    if (!channel || fwrite(bytes, 1, count, channel->file) < count) return raise_errno(vm, NULL);
    channel->position += (int64_t)count;
    return VALUE_UNIT;
}

/* channel string */
static Value output_string(Vm *vm, Value *args) {
    return write_bytes(vm, args[0], value_bytes(args[1]), value_length(args[1]));
}

/* channel string start count */
static Value output_substring(Vm *vm, Value *args) {
    if (!range_fits(args[2], args[3], value_length(args[1])))
        return raise_invalid(vm, "output_substring");
    return write_bytes(vm, args[0], value_bytes(args[1]) + value_int(args[2]),
                       (size_t)value_int(args[3]));
}

/* channel byte */
static Value output_byte(Vm *vm, Value *args) {
    Channel *channel = if_open(vm, args[0]);
    if (!channel || putc((unsigned char)value_int(args[1]), channel->file) == EOF)
        return raise_errno(vm, NULL);
    channel->position++;
    return VALUE_UNIT;
}

/* ---- Reading ---- */

/* Returns a byte, or EOF with errno set: to 0 if the input has simply ended. */
static int read_byte(Channel *channel) {
    if (!channel) return EOF;
    int byte = getc(channel->file);
    if (byte != EOF) {
        channel->position++;
        return byte;
    }
    if (!ferror(channel->file)) errno = 0;
    clearerr(channel->file); /* a terminal can be read again after Ctrl-D */
    return EOF;
}

static Value raise_unread(Vm *vm) {
    return errno ? raise_errno(vm, NULL) : vm_raise(vm, EXCEPTION_END_OF_FILE, NULL);
}

/* channel */
static Value input_byte(Vm *vm, Value *args) {
    int byte = read_byte(if_open(vm, args[0]));
    return byte == EOF ? raise_unread(vm) : value_of_int(byte);
}

/* channel */
static Value input_line(Vm *vm, Value *args) {
    Channel *channel = if_open(vm, args[0]);
    Scratch *line = scratch_start(vm);
    for (int byte; !line->failed && (byte = read_byte(channel)) != '\n';) {
        if (byte == EOF && (errno || line->length == 0)) return raise_unread(vm);
        if (byte == EOF) break;
        char *place = scratch_extend(line, 1);
        if (place) *place = (char)byte;
    }
    return scratch_finish(vm, line);
}

/* channel bytes start count. From a terminal or a pipe it does not wait for a second line. */
static Value input_bytes(Vm *vm, Value *args) {
    if (!range_fits(args[2], args[3], value_length(args[1]))) return raise_invalid(vm, "input");
    Channel *channel = if_open(vm, args[0]);
    bool by_line = channel && ftello(channel->file) < 0;
    char *place = value_bytes(args[1]) + value_int(args[2]);
    int64_t count = 0;
    while (count < value_int(args[3])) {
        int byte = read_byte(channel);
        if (byte == EOF && errno) return raise_errno(vm, NULL);
        if (byte == EOF) break;
        place[count++] = (char)byte;
        if (by_line && byte == '\n') break;
    }
    return value_of_int(count);
}

/* ---- Positions ---- */

/* channel */
static Value channel_position(Vm *vm, Value *args) {
    return value_of_int(channel_of(vm, args[0])->position);
}

/* channel position */
static Value channel_seek(Vm *vm, Value *args) {
    Channel *channel = if_open(vm, args[0]);
    if (!channel || fseeko(channel->file, value_int(args[1]), SEEK_SET) != 0)
        return raise_errno(vm, NULL);
    channel->position = value_int(args[1]);
    return VALUE_UNIT;
}

/* channel */
static Value channel_length(Vm *vm, Value *args) {
    const Channel *channel = if_open(vm, args[0]);
    off_t here = channel ? ftello(channel->file) : -1;
    if (here < 0 || fseeko(channel->file, 0, SEEK_END) != 0) return raise_errno(vm, NULL);
    off_t length = ftello(channel->file);
    if (fseeko(channel->file, here, SEEK_SET) != 0) return raise_errno(vm, NULL);
    return value_of_int(length);
}

const Primitive channel_primitives[] = {
    PRIMITIVE(channel_open),     PRIMITIVE(channel_flush),
    PRIMITIVE(channel_close),    PRIMITIVE(channel_count),
    PRIMITIVE(output_string),    PRIMITIVE(output_substring),
    PRIMITIVE(output_byte),      PRIMITIVE(input_byte),
    PRIMITIVE(input_line),       PRIMITIVE(input_bytes),
    PRIMITIVE(channel_position), PRIMITIVE(channel_seek),
    PRIMITIVE(channel_length),   {0},
};
