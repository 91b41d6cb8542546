/* world.h - the rooms and the items, as they are when a game begins. Nothing here ever changes. */
#ifndef ADVENTURE_WORLD_H
#define ADVENTURE_WORLD_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    const char *from;      /* it is reached from this room, which has an earlier row ... */
    const char *direction; /* ... by going this way. The opposite way leads back. */
    const char *description;
    const char *door; /* an item that stands in that way, or NULL */
    bool is_endless;  /* a point of the compass that leads nowhere else leads here again */
} Room;

typedef struct {
    const char *name;
    const char *room;
    const char *description;
    const char *refusal; /* what happens if one tries to take it; NULL if it can be carried */
    const char *key;     /* for a door, the item that unlocks it; NULL if it has no lock */
} Item;

/* Both end with a NULL name. The player starts in the first room, and wins by bringing the
 * treasure there. */
extern const Room world_rooms[];
extern const Item world_items[];
#define WORLD_TREASURE "宝"

/* These return NULL if there is no such thing, or if `name` is NULL. */
const Room *world_room(const char *name);
const Item *world_item(const char *name);

/* Whether the item is some room's door. */
bool world_is_door(const Item *item);

/* One step from a room. */
typedef struct {
    const char *direction;
    const Room *to;   /* NULL if there is no way */
    const Item *door; /* or NULL */
} Way;

/* The way out of `room` in a direction: 東, 西, 南, 北, 入 or 出. */
Way world_way(const Room *room, const char *direction);

/* The first step from `room` towards another room. */
Way world_way_towards(const Room *room, const Room *goal);

#endif
