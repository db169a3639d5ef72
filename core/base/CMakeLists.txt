scales_part(base Threads::Threads)
