// Writes the grey frames of a short video, as ffmpeg would.
#include <cstdio>

#include "../example/room.hpp"

int main() {
    for (int frame = 0; frame < 21; ++frame) {
        const room::View view(0.03 * frame);
        std::fwrite(view.grey.data(), 1, view.grey.size(), stdout);
    }
}
