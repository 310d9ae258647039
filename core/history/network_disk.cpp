#include "core/history/network_disk.h"

#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace covey {

bool isOnNetworkDisk(const std::string& folder)
{
    // As statfs gives them. Most are from drivers outside the kernel's headers.
    static constexpr auto sharedTypes = std::to_array<std::uint32_t>({
        0x6969, // NFS
        0x517B,     0xFF534D42, 0xFE534D42, // SMB
        0x0BD00BD0, // Lustre
        0x47504653, // GPFS
        0x19830326, // BeeGFS
        0x00C36400, // Ceph
        0x01021997, // 9p
        0x65735546, // FUSE: sshfs, GlusterFS, virtiofs and others
        0x5346414F, 0x6B414653, // AFS
        0x73757245, // Coda
        0x564C, // NetWare
        0x01161970, // GFS2
        0x7461636F, // OCFS2
        0x20030528, // OrangeFS
        0xAAD7AAEA, // PanFS
        0x18031977, // WekaFS
        0xBEEFDEAD, // StorNext
        0x61636673, // ACFS
        0x013111A8, // IBRIX
        0xA501FCF5, // VxFS
        0x786F4256, 0xBACBACBC, 0x7C7C6673, // The shared folders of VirtualBox, VMware and Parallels
    });
    struct statfs disk{};
    return statfs(folder.c_str(), &disk) == 0
        && std::ranges::count(sharedTypes, static_cast<std::uint32_t>(disk.f_type)) > 0;
}

} // namespace covey
