import fc from "fast-check";

// A fixed seed keeps the suite repeatable. Set PROPERTY_SEED to explore further.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1983) });
