package arcade.bench.cabinet;

import arcade.bench.Report;
import arcade.bench.scenes.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs the parts that are named, or else those of the main table. It needs Linux, Xvfb, Mesa and {@code script}. */
public final class Main {
    private interface Measure {
        void take(Rig rig) throws Exception;
    }

    private record Part(String name, Measure measure) {}

    private static final List<Part> MAIN = List.of(
            new Part("maze", rig -> Drawing.compare(rig, World.MAZE, "Maze, unpaced", 10)),
            new Part("1000", rig -> Drawing.compare(rig, World.SPRITES, "1,000 alpha sprites, unpaced", 4)),
            new Part("10000", rig -> Drawing.compare(rig, World.MANY_SPRITES, "10,000 alpha sprites, unpaced", 4)),
            new Part("bitmap", Bitmaps::measure),
            new Part("launch", Starting::launch),
            new Part("choose", Starting::choose),
            new Part("switch", Starting::switchDisplay),
            new Part("latency", rig -> new Playing(rig).latency()),
            new Part("pacing", rig -> new Playing(rig).pacing()),
            new Part("playing", rig -> new Playing(rig).memoryAndCpu()),
            new Part("paused", rig -> new Playing(rig).paused()),
            new Part("replay", Replaying::demos));

    private static final List<Part> SCALE = List.of(
            new Part("commands", Commands::plain),
            new Part("confinement", Confinement::measure),
            new Part("author", Commands::authors),
            new Part("jars", ManyJars::measure),
            new Part("scores", rig -> ManyScores.measure(rig, 10_000, 100_000)),
            new Part("million", rig -> ManyScores.measure(rig, 1_000_000)),
            new Part("migration", Migration::measure),
            new Part("profiles", ManyProfiles::measure),
            new Part("long", Commands::longReplays),
            new Part("resume", Resuming::bundled),
            new Part("endless", Resuming::endless),
            new Part("snapshots", SnapshotCost::measure),
            new Part("export", Commands::exports),
            new Part("terminal", LargeDisplays::terminal),
            new Part("4k", LargeDisplays::window),
            new Part("large-map", LargeMap::measure),
            new Part("large-scene", LargeScene::measure),
            new Part("drawables", Drawing::movers));

    private Main() {}

    public static void main(String[] arguments) throws Exception {
        List<Part> parts = new ArrayList<>(arguments.length == 0 ? MAIN : List.of());
        for (String name : arguments) {
            parts.addAll(named(name));
        }
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroy)));
        Report report = new Report();
        Theft theft = new Theft();
        try (Rig rig = new Rig(report)) {
            for (Part part : parts) {
                part.measure().take(rig);
            }
        }
        report.note("Time that the hypervisor gave to other machines meanwhile", "%", theft.percent());
        report.exit();
    }

    private static List<Part> named(String name) {
        List<Part> found = name.equals("scale")
                ? SCALE
                : Stream.concat(MAIN.stream(), SCALE.stream())
                        .filter(part -> part.name().equals(name))
                        .toList();
        if (found.isEmpty()) {
            System.err.println("usage: bench/run cabinet [PART...]");
            System.err.println("  no part stands for: " + names(MAIN));
            System.err.println("  scale stands for: " + names(SCALE));
            System.exit(2);
        }
        return found;
    }

    private static String names(List<Part> parts) {
        return String.join(" ", parts.stream().map(Part::name).toList());
    }
}
