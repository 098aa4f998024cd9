<?xml version="1.0" encoding="UTF-8"?>
<!-- Rings of petals that slow down, curl to either side in turn, and open out. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>4</times>
      <action>
        <actionRef label="ring"><param>1.5</param></actionRef>
        <actionRef label="ring"><param>-1.5</param></actionRef>
      </action>
    </repeat>
    <wait>90</wait>
  </action>

  <!-- $1 is how fast the petals curl, in degrees a tick. -->
  <action label="ring">
    <repeat>
      <times>24</times>
      <action>
        <fire>
          <direction type="sequence">360/24</direction>
          <speed>3</speed>
          <bulletRef label="petal"><param>$1</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>40-$rank*24</wait>
  </action>

  <bullet label="petal">
    <action>
      <changeSpeed><speed>0.4</speed><term>30</term></changeSpeed>
      <wait>20</wait>
      <changeDirection><direction type="sequence">$1</direction><term>45</term></changeDirection>
      <wait>25</wait>
      <changeSpeed><speed>1.2+$rank</speed><term>60</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
