//! The game in a real window, under real key presses. One program, so that only one window is open at a time.

#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux has all the tests"))]
#[path = "../support/window.rs"]
mod harness;

#[cfg(target_os = "linux")]
mod faults;
mod menus;
mod play;
mod saves;
#[cfg(target_os = "linux")]
mod shot;
#[cfg(target_os = "linux")]
mod sound;
mod themes;
mod workbench;

/// A long floor with the goal far away, and a ring above the start.
const FLOOR: &str = "map = '''
..o.......o...........................................................................
......................................................................................
......................................................................................
......................................................................................
......................................................................................
......P.............................................................................G.
######################################################################################
'''";

/// Holding right finishes it, past one star.
const DASH: &str = "name = 'Dash'\nmap = '''\n.P..*..G.\n#########\n'''";
