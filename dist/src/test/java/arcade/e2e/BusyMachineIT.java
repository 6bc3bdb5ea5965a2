package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.fixtures.PluginJar;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("it would starve the other tests")
class BusyMachineIT extends UserTest {
    @Test
    void aSlowStepOnABusyProcessorIsNoHang() throws IOException {
        String burn = "if (steps++ == 1) for (long end = cpu() + 400_000_000; cpu() < end; ) {}";

        assertThat(besideBusyProcesses(7, burn, "run counter --frames 3 --json")
                        .json()
                        .get("frames")
                        .asInt())
                .isEqualTo(3);
    }

    @Test
    void stepsThatAreQuickEnoughPassTheCheckOnABusyProcessor() throws IOException {
        String burn = "over = ++steps == 2; if (burnt++ < 30) for (long end = cpu() + 12_000_000; cpu() < end; ) {}";

        assertThat(besideBusyProcesses(2, burn, "check counter").out())
                .containsPattern("ok +step time .* at worst 1[2-6]\\.");
    }

    /** Runs a command on one processor, which other processes want too from the game's first step on. */
    private Tool.Result besideBusyProcesses(int count, String step, String command) throws IOException {
        Tool.require("taskset");
        String cpu =
                "long cpu() { return java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime(); }";
        // Linux shares a processor out among sessions, and a game has its own.
        String busy = "setsid sh -c 'while [ ! -e \"$0\" ]; do sleep 0.05; done; while :; do :; done' \"$1\"";
        Path began = folder.resolve("began");
        user.environment.put("BEGAN", began.toString());
        String signal = "try { new java.io.File(System.getenv(\"BEGAN\")).createNewFile(); } catch (Exception e) {} ";
        user.trust(install(PluginJar.counter(
                "steps++;", signal + step, "String typed;", "String typed; static int burnt; " + cpu)));
        user.json("list");
        String script = "for i in $(seq " + count + "); do " + busy + " & all=\"$all $!\"; done;" + " \"$0\" " + command
                + "; status=$?; kill $all; exit $status";

        return Tool.run(user.prepare("taskset", "-c", "0", "sh", "-c", script, Arcade.SCRIPT, began));
    }
}
