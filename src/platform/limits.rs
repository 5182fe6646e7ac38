//! How much memory this process may have.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// The machine's memory, or less if a container, systemd or a batch system has set a limit.
pub fn machine_bytes() -> u64 {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()));
    let groups = if cfg!(target_os = "linux") { fs::read_to_string("/proc/self/cgroup").ok() } else { None };
    let limit = groups.and_then(|groups| cgroup_limit(&groups, Path::new("/sys/fs/cgroup")));
    system.map_or(0, |system| system.total_memory()).min(limit.unwrap_or(u64::MAX))
}

/// The limit that `ulimit -v` sets, if there is one. It counts memory that is only reserved, and each thread's stack.
pub fn address_space_bytes() -> Option<u64> {
    static LIMIT: OnceLock<Option<u64>> = OnceLock::new();
    *LIMIT.get_or_init(|| {
        let limits = if cfg!(target_os = "linux") { fs::read_to_string("/proc/self/limits").ok() } else { None }?;
        limits.lines().find_map(|line| line.strip_prefix("Max address space"))?.split_whitespace().next()?.parse().ok()
    })
}

/// The lowest limit of our control groups and of those above them. sysinfo reads only the topmost.
fn cgroup_limit(groups: &str, mount: &Path) -> Option<u64> {
    let files = groups.lines().filter_map(|line| match line.split_once(':')?.1.split_once(":/")? {
        ("", group) => Some((mount.to_owned(), group, "memory.max")),
        ("memory", group) => Some((mount.join("memory"), group, "memory.limit_in_bytes")),
        _ => None,
    });
    let paths =
        files.flat_map(|(top, group, name)| Path::new(group).ancestors().map(move |group| top.join(group).join(name)));
    // A group with no limit says "max".
    paths.filter_map(|path| fs::read_to_string(path).ok()?.trim().parse().ok()).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_limit_above_the_process_counts() {
        let mount = tempfile::tempdir().unwrap();
        for (file, limit) in [
            ("memory.max", "9000"),
            ("jobs/memory.max", "5000"),
            ("jobs/ours/memory.max", "max"),
            ("jobs/other/memory.max", "10"),
            ("memory/slurm/memory.limit_in_bytes", "7000"),
        ] {
            let path = mount.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("{limit}\n")).unwrap();
        }
        assert_eq!(cgroup_limit("0::/jobs/ours\n", mount.path()), Some(5000));
        assert_eq!(cgroup_limit("0::/outside/the/container\n", mount.path()), Some(9000));
        assert_eq!(cgroup_limit("5:cpu:/jobs/other\n4:memory:/slurm/step\n", mount.path()), Some(7000));
        assert_eq!(cgroup_limit("5:cpu:/jobs\n", mount.path()), None);
    }
}
