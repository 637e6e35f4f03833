package org.tessera.experiment.sweep;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Cores;
import org.tessera.io.Program;

/** The Spark application, and the only class that uses Spark. It and its tasks only carry jobs and outcomes. */
public final class SparkDriver {
    /** Each run is a Spark job of its own, so that it is saved as it ends, and fails alone. A thread waits for each. */
    private static final int MOST_SUBMITTED = 2000;

    /** An executor's workers. They exit when it does. */
    private static @Nullable WorkerPool pool;

    private SparkDriver() {}

    public static void main(String[] arguments) throws InterruptedException {
        Pipe parent = Pipe.toParent();
        Spark.Order order = parent.inbox(Spark.Order.class).take();
        SparkConf settings = new SparkConf().setIfMissing("spark.ui.enabled", "false");
        try (JavaSparkContext spark = new JavaSparkContext(settings)) {
            order.jars().forEach(spark::addFile);
            List<String> jars = order.jars().stream()
                    .map(jar -> String.valueOf(Path.of(URI.create(jar)).getFileName()))
                    .toList();
            long bytes = order.bytes();
            Cores.each(order.jobs(), MOST_SUBMITTED, job -> parent.send(submit(spark, job, jars, bytes)));
        }
    }

    private static Outcome submit(JavaSparkContext spark, Job job, List<String> jars, long bytes) {
        try {
            return spark.parallelize(List.of(job), 1)
                    .map(sent -> workers(jars, bytes).run(sent))
                    .collect()
                    .get(0);
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            if (spark.sc().isStopped()) {
                throw new IllegalStateException("Spark has stopped", e);
            }
            return new Outcome.Failed(job, e.toString().lines().findFirst().orElse(""), true);
        }
    }

    private static synchronized WorkerPool workers(List<String> jars, long bytes) {
        if (pool == null) {
            List<Path> classPath = new ArrayList<>(List.of(Program.location()));
            jars.forEach(jar -> classPath.add(Path.of(SparkFiles.get(jar))));
            Workers machine = Workers.onThisMachine();
            long share = Math.max(Workers.LEAST_BYTES, machine.bytes() / machine.atOnce());
            pool = new WorkerPool(classPath, 1, bytes > 0 ? bytes : share);
        }
        return pool;
    }
}
