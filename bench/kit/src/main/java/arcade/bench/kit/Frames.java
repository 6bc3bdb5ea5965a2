package arcade.bench.kit;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One frame of one engine on one workload. Each combination runs in a JVM of its own. */
@State(Scope.Thread)
public class Frames {
    @Param("kit")
    public String engine = "";

    /** A {@link Scene}'s name, or a number of {@link Flights}. */
    @Param("even-100")
    public String workload = "";

    private Runnable frame = () -> {};

    @Setup
    public void build() {
        frame = switch (engine) {
            case "kit" -> new KitBoxes(new Scene(workload));
            case "dyn4j" -> new Dyn4jBoxes(new Scene(workload));
            case "JBox2D" -> new JBox2dBoxes(new Scene(workload));
            case "particles" -> new KitParticles(Integer.parseInt(workload));
            case "actors" -> new KitActors(Integer.parseInt(workload));
            case "artemis-odb" -> new ArtemisEntities(Integer.parseInt(workload));
            case "Dominion" -> new DominionEntities(Integer.parseInt(workload));
            default -> throw new IllegalArgumentException("No engine is called " + engine);
        };
    }

    @Benchmark
    public void frame() {
        frame.run();
    }
}
