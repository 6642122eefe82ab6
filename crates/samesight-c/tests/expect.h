#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <samesight.h>

#define EXPECT(condition)                                                                                  \
    do {                                                                                                   \
        if (!(condition)) {                                                                                \
            fprintf(stderr, "%s:%d: %s\nmessage: %s\n", __FILE__, __LINE__, #condition, samesight_last_message()); \
            exit(1);                                                                                       \
        }                                                                                                  \
    } while (0)

#define OK(call) EXPECT((call) == SAMESIGHT_STATUS_OK)
#define ENDS(status, words, call) EXPECT((call) == SAMESIGHT_STATUS_##status && strstr(samesight_last_message(), words))
#define INVALID(words, call) ENDS(INVALID_ARGUMENT, words, call)
